#include "server/serve.hpp"

#include <algorithm>
#include <cstdlib>
#include <future>
#include <thread>

#include <fmt/format.h>

#include "api/lab_service.hpp"
#include "api/router.hpp"
#include "core/errors.hpp"
#include "core/words.hpp"
#include "host/host.hpp"
#include "host/secrets.hpp"
#include "os/network.hpp"
#include "os/system.hpp"
#include "os/system_clock.hpp"
#include "os/worker_threads.hpp"
#include "server/listener.hpp"
#include "storage/sqlite_store.hpp"
#include "workers/lab_threads.hpp"

namespace hexumpire::server {
namespace {

constexpr const char* loopback = "127.0.0.1";

api::AccessPolicy policy_for(const ServeOptions& options, const Listener& listener) {
  api::AccessPolicy policy{.port = listener.port()};
  if (!options.public_url.empty()) policy.public_url = api::public_origin(options.public_url);
  if (!options.host.empty()) policy.names.push_back(api::url_host(options.host));
  if (listener.on_every_address()) policy.lan_addresses = os::lan_addresses;
  if (!listener.on_loopback()) {
    const std::string name = lower_case(os::machine_name());
    policy.names.insert(policy.names.end(), {name, name + ".local"});
  }
  if (options.lan || !policy.public_url.empty() || !listener.on_loopback()) policy.key = host::new_token();
  return policy;
}

std::string address_of(const ServeOptions& options, const api::AccessPolicy& policy) {
  std::string host = options.host.empty() ? loopback : api::url_host(options.host);
  if (options.host.empty() && options.lan) {
    if (const std::vector<std::string> addresses = os::lan_addresses(); !addresses.empty()) host = addresses.front();
  }
  return fmt::format("http://{}:{}", host, policy.port);
}

/// A core is left for the network and the players' own requests. A low priority is not enough where a virtual machine
/// is throttled for using all its cores.
int bot_threads() { return std::clamp(static_cast<int>(os::usable_cores()) - 1, 1, 8); }

/// All that was acknowledged is on disk, so a request that takes long, such as a check of a huge map, is not waited
/// for.
void exit_unless_soon(const std::shared_future<void>& ended) {
  std::thread([ended] {
    if (ended.wait_for(std::chrono::milliseconds(1500)) == std::future_status::timeout) std::_Exit(0);
  }).detach();
}

}  // namespace

std::filesystem::path database_to_read(const std::filesystem::path& named) {
  if (!named.empty()) return named;
  const std::optional<std::filesystem::path> data = os::data_folder();
  if (!data) throw InputError("there is no home folder to keep the games in; name a file with --db");
  return *data / "hexumpire" / "games.db";
}

std::filesystem::path database_to_write(const std::filesystem::path& named) {
  std::filesystem::path file = database_to_read(named);
  std::error_code error;
  if (named.empty()) std::filesystem::create_directories(file.parent_path(), error);
  if (error) throw InputError({file.parent_path().string()}, "cannot make this folder: " + error.message());
  return file;
}

void serve(const ServeOptions& options, const play::Catalogue& catalogue, Bundle client, const Console& console) {
  const auto& say = console.say;
  std::promise<void> serving;  // its future is ready once all below has been shut down
  Limits limits = options.limits;
  limits.fit_open_files(os::raise_open_file_limit());
  os::survive_failed_writes();
  const char* usual_host = options.lan ? "0.0.0.0" : loopback;
  Listener listener(options.host.empty() ? usual_host : options.host, options.port.value_or(default_port), limits);
  const api::AccessPolicy policy = policy_for(options, listener);
  const std::filesystem::path database = database_to_write(options.db);
  const auto store = storage::open_store(database, storage::Access::serve);
  const os::SystemClock clock;
  Scheduler scheduler(clock, say);
  host::Host host(catalogue, *store, scheduler, limits.host);
  workers::LabThreads lab(clock, say);
  api::LabService lab_service(catalogue, *store, lab.scheduler, lab.executor, client, limits.lab, say);
  api::Router router(host, lab_service, policy, client, say);
  const os::WorkerThreads threads(scheduler, bot_threads());
  listener.stop_on_signals([ended = serving.get_future().share()] { exit_unless_soon(ended); });

  const std::string address = address_of(options, policy);
  console.ready(address);
  say(fmt::format("Games are kept in {}. Ctrl-C stops the server.", database.string()));
  if (limits.connections < options.limits.connections) {
    say(fmt::format("The limit on open files leaves room for only {} connections.", limits.connections));
  }
  if (options.lan && os::lan_addresses().empty()) say("This machine is on no network, so no phone can reach it yet.");
  const std::string fragment = policy.key.empty() ? "/" : "/#key=" + policy.key;
  if (!policy.key.empty()) {
    say(fmt::format("Key for creating games: {}", policy.key));
    say(fmt::format("Create them at {}{}", policy.public_url.empty() ? address : policy.public_url, fragment));
  }
  if (options.open_browser && !os::open_in_browser(address + fragment)) say("Open that address in your browser.");

  listener.run(router);
}

}  // namespace hexumpire::server
