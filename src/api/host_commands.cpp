#include "api/host_commands.hpp"

#include <array>

namespace hexumpire::api {
namespace {

struct Command {
  const char* name;
  Result (*run)(const Call&, const Body&);
};

// clang-format off
constexpr std::array commands{
    Command{"pause", [](const Call& call, const Body&) -> Result { return call.host.set_paused(call.caller, true); }},
    Command{"resume", [](const Call& call, const Body&) -> Result { return call.host.set_paused(call.caller, false); }},
    Command{"invite", [](const Call& call, const Body& body) -> Result {
      return call.invitation(call.host.invite(call.caller, body.text("seat"), body.text_if_any("name"))); }},
    Command{"reissue", [](const Call& call, const Body& body) -> Result {
      return call.invitation(call.host.reissue(call.caller, body.text("seat"), body.text_if_any("name"))); }},
    Command{"revoke", [](const Call& call, const Body& body) -> Result {
      return call.host.revoke(call.caller, body.text("seat"), body.text("name")); }},
    Command{"bot", [](const Call& call, const Body& body) -> Result {
      return call.host.hand_to_bot(call.caller, body.text("seat"), body.text("bot")); }},
    Command{"umpire", [](const Call& call, const Body&) -> Result {
      return call.invitation(call.host.appoint_umpire(call.caller)); }},
    Command{"dismiss", [](const Call& call, const Body&) -> Result { return call.host.dismiss_umpire(call.caller); }},
    Command{"spectator", [](const Call& call, const Body&) -> Result {
      return call.invitation(call.host.admit_spectator(call.caller)); }},
};
// clang-format on

}  // namespace

std::vector<std::string> host_command_names() {
  std::vector<std::string> names(commands.size());
  std::ranges::transform(commands, names.begin(), &Command::name);
  return names;
}

Result run_host_command(const Call& call) {
  const Body body = call.body();
  const std::string name = body.text("command");
  for (const Command& command : commands) {
    if (name == command.name) return command.run(call, body);
  }
  throw InputError(unknown_word("command", name, host_command_names()));
}

}  // namespace hexumpire::api
