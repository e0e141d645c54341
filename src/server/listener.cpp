#include "server/listener.hpp"

#include <csignal>

#include <boost/asio/signal_set.hpp>

#include "core/errors.hpp"
#include "os/network.hpp"
#include "server/http_session.hpp"

namespace hexumpire::server {

constexpr std::size_t service_threads = 8;  // a few may be waiting for the disk

namespace {

tcp::acceptor acceptor_at(asio::io_context& network, const std::string& host, std::uint16_t port) {
  std::error_code failure;
  try {
    const tcp::endpoint endpoint =
        tcp::resolver(network).resolve(host, std::to_string(port), tcp::resolver::passive).begin()->endpoint();
    tcp::acceptor acceptor(network, endpoint.protocol());
    failure =
        os::bind_listener(static_cast<std::uintptr_t>(acceptor.native_handle()), endpoint.data(), endpoint.size());
    if (!failure) {
      acceptor.listen();
      return acceptor;
    }
  } catch (const boost::system::system_error& error) {
    failure = error.code();
  }
  const bool busy = failure == std::errc::address_in_use;
  throw InputError(
      fmt::format("cannot listen on {} port {}: {}", host, port,
                  busy ? "it is in use; is Hexumpire running already? --port picks another" : failure.message()));
}

/// One listening socket.
class Acceptor : public std::enable_shared_from_this<Acceptor> {
 public:
  Acceptor(tcp::acceptor socket, bool is_for_phones)
      : socket_(std::move(socket)), group_(std::make_shared<ConnectionGroup>(ConnectionGroup{is_for_phones})) {}

  [[nodiscard]] tcp::endpoint endpoint() const { return socket_.local_endpoint(); }

  void accept(Context context) {
    context.group = group_;
    socket_.async_accept([self = shared_from_this(), context](error_code error, tcp::socket socket) {
      if (!self->socket_.is_open()) return;
      if (error) {
        // Most likely we are out of files, and trying again at once would only spin.
        self->pause_.expires_after(std::chrono::milliseconds(100));
        self->pause_.async_wait([self, context](error_code) { self->accept(context); });
        return;
      }
      std::ignore = socket.set_option(tcp::no_delay(true), error);
      std::make_shared<HttpSession>(context, std::move(socket))->read_header();
      self->accept(context);
    });
  }

  /// With its connections.
  void close() {
    error_code ignored;
    std::ignore = socket_.close(ignored);
    for (const auto& close_one : group_->closers) close_one();
  }

 private:
  tcp::acceptor socket_;
  asio::steady_timer pause_{socket_.get_executor()};
  std::shared_ptr<ConnectionGroup> group_;
};

}  // namespace

struct Listener::Network {
  Network(const std::string& host, std::uint16_t port, const Limits& chosen)
      : limits(chosen), acceptor(std::make_shared<Acceptor>(acceptor_at(network, host, port), false)) {}

  // The last connections end with the turns and the network, and need all that stands before those.
  Limits limits;
  ConnectionLimiter limiter{limits};
  RateLimiter failures{limits.failures};
  asio::io_context network{1};
  FairQueue queue{service_threads};
  std::shared_ptr<Acceptor> acceptor;
  tcp::endpoint endpoint = acceptor->endpoint();
  asio::signal_set signals{network};
  const Context* context = nullptr;  ///< while the network runs
};

Listener::Listener(const std::string& host, std::uint16_t port, const Limits& limits)
    : network_(std::make_unique<Network>(host, port, limits)) {}

Listener::~Listener() = default;

std::uint16_t Listener::port() const { return network_->endpoint.port(); }
bool Listener::on_loopback() const { return network_->endpoint.address().is_loopback(); }
bool Listener::on_every_address() const { return network_->endpoint.address().is_unspecified(); }

std::shared_ptr<void> Listener::listen_for_phones(const std::string& address) {
  Network& ours = *network_;
  const auto acceptor = std::make_shared<Acceptor>(acceptor_at(ours.network, address, port()), true);
  asio::post(ours.network, [&ours, acceptor] { acceptor->accept(*ours.context); });
  return {acceptor.get(), [&ours, acceptor](void*) { asio::post(ours.network, [acceptor] { acceptor->close(); }); }};
}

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
  Network& ours = *network_;
  const Context context{ours.network, workers, service, ours.limits, ours.limiter, ours.queue, ours.failures};
  ours.context = &context;
  ours.acceptor->accept(context);
  ours.network.run();
  ours.context = nullptr;
  workers.join();
}

void Listener::stop() { network_->network.stop(); }

}  // namespace hexumpire::server
