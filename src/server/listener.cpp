#include "server/listener.hpp"

#include <csignal>

#include <boost/asio/signal_set.hpp>

#include "core/errors.hpp"
#include "server/http_session.hpp"

namespace hexumpire::server {

constexpr std::size_t service_threads = 8;  // a few may be waiting for the disk

struct Listener::Network {
  explicit Network(const Limits& chosen) : limits(chosen) {}

  // The last connections end with the turns and the network, and need all that stands before those.
  Limits limits;
  ConnectionLimiter limiter{limits};
  RateLimiter failures{limits.failures};
  asio::io_context network{1};
  FairQueue queue{service_threads};
  tcp::acceptor acceptor{network};
  asio::signal_set signals{network};
  asio::steady_timer pause{network};

  void accept(const Context& context) {
    acceptor.async_accept([this, context](error_code error, tcp::socket socket) {
      if (error) {
        // Most likely we are out of files, and trying again at once would only spin.
        pause.expires_after(std::chrono::milliseconds(100));
        pause.async_wait([this, context](error_code) { accept(context); });
        return;
      }
      std::ignore = socket.set_option(tcp::no_delay(true), error);
      std::make_shared<HttpSession>(context, std::move(socket))->read_header();
      accept(context);
    });
  }
};

Listener::Listener(const std::string& host, std::uint16_t port, const Limits& limits)
    : network_(std::make_unique<Network>(limits)) {
  try {
    const auto found = tcp::resolver(network_->network).resolve(host, std::to_string(port), tcp::resolver::passive);
    network_->acceptor = tcp::acceptor(network_->network, found.begin()->endpoint());
  } catch (const boost::system::system_error& error) {
    const bool busy = error.code() == asio::error::address_in_use;
    throw InputError(fmt::format(
        "cannot listen on {} port {}: {}", host, port,
        busy ? "it is in use; is Hexumpire running already? --port picks another" : error.code().message()));
  }
}

Listener::~Listener() = default;

std::uint16_t Listener::port() const { return network_->acceptor.local_endpoint().port(); }
bool Listener::on_loopback() const { return network_->acceptor.local_endpoint().address().is_loopback(); }
bool Listener::on_every_address() const { return network_->acceptor.local_endpoint().address().is_unspecified(); }

void Listener::stop_on_signals(std::function<void()> before) {
  network_->signals.add(SIGINT);
  network_->signals.add(SIGTERM);
  network_->signals.async_wait([this, before = std::move(before)](error_code, int) {
    network_->signals.clear();  // a second one ends the process at once
    before();
    stop();
  });
}

void Listener::run(api::Service& service) {
  asio::thread_pool workers(service_threads);
  network_->accept(
      {network_->network, workers, service, network_->limits, network_->limiter, network_->queue, network_->failures});
  network_->network.run();
  workers.join();
}

void Listener::stop() { network_->network.stop(); }

}  // namespace hexumpire::server
