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
#include "os/console.hpp"
#include "os/network.hpp"
#include "os/system.hpp"
#include "os/system_clock.hpp"
#include "os/worker_threads.hpp"
#include "runtime/awake_clock.hpp"
#include "server/controls.hpp"
#include "server/listener.hpp"
#include "server/start_lock.hpp"
#include "storage/sqlite_store.hpp"
#include "workers/lab_threads.hpp"

namespace hexumpire::server {
namespace {

api::AccessPolicy policy_for(const ServeOptions& options, const Listener& listener, const std::string& key) {
  api::AccessPolicy policy{.port = listener.port(), .phones_key = key};
  if (!options.public_url.empty()) policy.public_url = api::public_origin(options.public_url);
  if (!options.host.empty()) policy.names.push_back(api::url_host(options.host));
  if (listener.on_every_address()) policy.lan_addresses = os::lan_addresses;
  if (!listener.on_loopback()) {
    const std::string name = lower_case(os::machine_name());
    policy.names.insert(policy.names.end(), {name, name + ".local"});
  }
  if (options.lan || !policy.public_url.empty() || !listener.on_loopback()) policy.key = key;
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

void keep_following(PhoneAccess& phones, Scheduler& scheduler) {
  scheduler.set_timer("the network", scheduler.clock().monotonic() + std::chrono::seconds(2), [&phones, &scheduler] {
    phones.follow_network();
    keep_following(phones, scheduler);
  });
}

/// To restore a backup, all that has read the database is taken down and put together again. This outlives that.
class Server {
 public:
  Server(ServeOptions options, const play::Catalogue& catalogue, Bundle client, const Console& console)
      : options_(std::move(options)), catalogue_(catalogue), client_(client), console_(console) {
    limits_.fit_open_files(os::raise_open_file_limit());
    os::survive_failed_writes();
  }

  void run() {
    for (serve_until_stopped(); backup_ && !is_stopping_; serve_until_stopped()) restore(*std::exchange(backup_, {}));
  }

 private:
  void serve_until_stopped() {
    const auto& say = console_.say;
    const char* usual_host = options_.lan ? "0.0.0.0" : loopback;
    Listener listener(options_.host.empty() ? usual_host : options_.host, port_, limits_);
    port_ = listener.port();
    api::AccessPolicy policy = policy_for(options_, listener, key_);
    database_ = database_to_write(options_.db);
    const auto store = storage::open_store(database_, storage::Access::serve);
    const os::SystemClock system_clock;
    const AwakeClock clock(system_clock, std::chrono::seconds(30));
    Scheduler scheduler(clock, say);
    host::Host host(catalogue_, *store, scheduler, limits_.host);
    workers::LabThreads lab(system_clock, say);
    api::LabService lab_service(catalogue_, *store, lab.scheduler, lab.executor, client_, limits_.lab, say);

    const std::string address = address_of(options_, policy);
    PhoneAccess phones(listener, os::lan_addresses);
    const bool is_private = policy.key.empty();
    Controls controls(catalogue_, setup_for(listener, address, is_private ? &phones : nullptr));
    policy.organiser_key = controls.file().key;
    if (is_private) {
      policy.lan_addresses = [&phones] { return phones.open_addresses(); };
      phones.admit_when_at(phones_address_.value_or(options_.open_browser ? controls.file().phones_address : ""));
      keep_following(phones, scheduler);
    }
    api::Router router(host, lab_service, policy, client_, say, &controls);
    const os::WorkerThreads threads(scheduler, bot_threads());
    listener.stop_on_signals([this] { begin_stopping(); });

    if (!restarting_) greet(address, policy, controls.file().link);
    restarting_.reset();
    listener.run(router);
    phones_address_ = phones.status().value("address", "");
    if (backup_) restarting_.emplace(database_);
  }

  Controls::Setup setup_for(Listener& listener, const std::string& address, PhoneAccess* phones) {
    if (options_.usual_port.value_or(port_) != port_) notices_["usual_port"] = options_.usual_port.value_or(port_);
    const auto stop = [this, &listener] {
      begin_stopping();
      console_.say("The organiser has stopped the server.");
      listener.stop();
    };
    const auto restart_with = [this, &listener](const std::filesystem::path& backup) {
      backup_ = backup;
      listener.stop();
    };
    const std::string key = phones != nullptr ? "" : fmt::format("key={}&", key_);
    const std::string link_start = fmt::format("{}/#{}organiser=", address, key);
    return {database_,    organiser_key_, link_start,
            phones,       notices_,       stop,
            restart_with, console_.say,   options_.open_browser ? std::optional(listener.port()) : std::nullopt};
  }

  void greet(const std::string& address, const api::AccessPolicy& policy, const std::string& link) const {
    const auto& say = console_.say;
    console_.ready(address);
    say(fmt::format("Games are kept in {}. Ctrl-C stops the server.", database_.string()));
    if (limits_.connections < options_.limits.connections) {
      say(fmt::format("The limit on open files leaves room for only {} connections.", limits_.connections));
    }
    if (options_.lan && os::lan_addresses().empty())
      say("This machine is on no network, so no phone can reach it yet.");
    if (!policy.key.empty()) {
      say(fmt::format("Key for creating games: {}", policy.key));
      say(fmt::format("Create them at {}/#key={}", policy.public_url.empty() ? address : policy.public_url,
                      policy.key));
    }
    show_organiser_link(link, database_, options_.open_browser, console_);
  }

  void begin_stopping() {
    if (!std::exchange(is_stopping_, true)) exit_unless_soon(ended_.get_future().share());
  }

  /// If it fails, the database is as it was, and is served again.
  void restore(const std::filesystem::path& backup) {
    Json& outcome = notices_["restored"] = {{"id", host::new_game_id()}, {"replaced", nullptr}, {"fault", nullptr}};
    try {
      const storage::Restored restored = storage::restore(catalogue_, backup, database_);
      outcome["replaced"] = restored.replaced.string();
      console_.say(
          fmt::format("The organiser has restored a backup. What was there is now {}.", restored.replaced.string()));
    } catch (const InputError& error) {
      outcome["fault"] = error.cause();
      console_.say(error.what());
    }
  }

  std::promise<void> ended_;  ///< its future is ready once all has been shut down
  ServeOptions options_;
  const play::Catalogue& catalogue_;
  Bundle client_;
  const Console& console_;
  Limits limits_ = options_.limits;
  std::uint16_t port_ = options_.port.value_or(default_port);
  std::string key_ = host::new_token();
  /// New at each start, since a page that is left open shows it to whatever listens at this port next.
  std::string organiser_key_ = host::new_token();
  std::filesystem::path database_;
  std::optional<std::string> phones_address_;  ///< as it was before a restart
  Json notices_ = {{"usual_port", nullptr}, {"restored", nullptr}};
  std::optional<std::filesystem::path> backup_;  ///< to be restored
  std::optional<StartLock> restarting_;
  bool is_stopping_ = false;
};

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

void show_organiser_link(const std::string& link, const std::filesystem::path& database, bool in_browser,
                         const Console& console) {
  if (in_browser && os::open_in_browser(link)) return;
  if (in_browser) console.say("Open that address in your browser.");
  // A log has more readers than the database, and the link leads to all its secrets.
  console.say(os::has_terminal()
                  ? "For the organiser's controls, open " + link
                  : "The link to the organiser's controls is in " + OrganiserFile::path_for(database).string());
}

void serve(const ServeOptions& options, const play::Catalogue& catalogue, Bundle client, const Console& console) {
  Server(options, catalogue, client, console).run();
}

}  // namespace hexumpire::server
