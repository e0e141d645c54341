#include <exception>
#include <functional>
#include <sstream>

#include <CLI/CLI.hpp>

#include "cli/commands.hpp"
#include "cli/database_commands.hpp"
#include "cli/man_page.hpp"
#include "cli/record_commands.hpp"
#include "cli/terminal.hpp"
#include "cli/window.hpp"
#include "formats/text.hpp"
#include "games/registry.hpp"
#include "games/scenario_source.hpp"
#include "os/console.hpp"
#include "os/system.hpp"
#include "server/launch.hpp"

namespace {

using namespace hexumpire;
using cli::OutputFormat;

constexpr int refused = 1;
constexpr int usage_error = 2;

/// What the parsed command line asks for.
struct Invocation {
  OutputFormat format = OutputFormat::text;
  server::ServeOptions serve;
  std::vector<std::string> cases;
  std::string encoding_of_cases;
  cli::LabOptions lab;
  play::OddsQuery odds;
  cli::RecordCall record;
  cli::DesignOptions design;
  std::function<int()> command;
};

CLI::App* add_command(CLI::App& parent, Invocation& call, const std::string& name, const std::string& help,
                      const std::function<int()>& command) {
  return parent.add_subcommand(name, help)->callback([&call, command] { call.command = command; });
}

void add_json_flag(CLI::App& app, Invocation& call) {
  app.add_flag_callback("--json", [&call] { call.format = OutputFormat::json; }, "Print one JSON object");
}

void add_encoding(CLI::App& app, std::string& encoding) {
  const auto fault_in = [](const std::string& name) -> std::string {
    try {
      formats::require_encoding(name);
      return {};
    } catch (const InputError& error) {
      return error.what();
    }
  };
  app.add_option("--encoding", encoding,
                 "The code page of text that is not UTF-8, by iconv's name, such as windows-1252")
      ->type_name("NAME")
      ->check(fault_in);
}

/// An option that may be repeated, each time with NAME=VALUE.
CLI::Option* add_each_pair(CLI::App& app, const std::string& name, const std::string& form, const std::string& help,
                           const std::function<void(const std::string&, const std::string&)>& take) {
  const auto read = [name, form, take](const std::vector<std::string>& texts) {
    for (const std::string& text : texts) {
      const std::size_t sign = text.find('=');
      if (sign == 0 || sign == std::string::npos)
        throw CLI::ValidationError(name, "write " + form + ", not \"" + text + "\"");
      take(text.substr(0, sign), text.substr(sign + 1));
    }
  };
  return app.add_option_function<std::vector<std::string>>(name, read, help)->type_name(form)->allow_extra_args(false);
}

/// Of two with one name, the later holds.
void add_pairs(CLI::App& app, const std::string& name, const std::string& form, cli::KeyValues& pairs,
               const std::string& help) {
  add_each_pair(app, name, form, help,
                [&pairs](const std::string& key, const std::string& value) { pairs[key] = value; });
}

void add_serve(CLI::App& app, Invocation& call) {
  server::ServeOptions& options = call.serve;
  CLI::App* serve = add_command(app, call, "serve", "Referee games for browsers", [&] {
    server::serve(options, games::Registry(), bundled_client(), {cli::print_line, cli::print_message});
    return 0;
  });
  serve->add_option("--host", options.host, "Address to listen on (default: loopback)");
  serve
      ->add_option_function<int>(
          "--port", [&](int port) { options.port = static_cast<std::uint16_t>(port); },
          "Port; 0 picks a free one (default: " + std::to_string(server::default_port) + ")")
      ->check(CLI::Range(0, 65535));
  serve->add_option_function<std::string>(
      "--db", [&](const std::string& path) { options.db = path; }, "Database file (default: in your data folder)");
  serve->add_flag("--lan", options.lan, "Let phones on the same network in");
  serve->add_option("--public-url", options.public_url, "The address that players use, behind a proxy");
  serve->add_option("--max-games", options.limits.host.games, "Most games to keep in the database")
      ->capture_default_str()
      ->check(CLI::Range(0, 2'000'000'000));
  serve->add_flag("--open", options.open_browser, "Open the front page in a browser");
}

CLI::App* add_study(CLI::App& app, Invocation& call, lab::Command command, const std::string& help) {
  cli::LabOptions& asked = call.lab;
  lab::Request& request = asked.request;
  CLI::App* study = add_command(app, call, name_in(lab::command_names(), command), help, [&call, command] {
    call.lab.request.command = command;
    return cli::run_lab(call.lab, call.format);
  });
  study->add_option("SCENARIO", request.scenario, "A bundled name, or a file, folder or zip")->required();
  if (command != lab::Command::simulate) {
    add_each_pair(*study, "--vary", "KEY=A..B[:STEP]", "A setting, SEAT_army or SEAT.UNIT; or a list, KEY=A,B,C",
                  [&](const std::string& key, const std::string& values) { request.vary.emplace_back(key, values); })
        ->required();
  }
  const std::string games_help = command == lab::Command::simulate ? "Games to play" : "Games for each value";
  study->add_option("--games", request.games, games_help + " (default: 1000)")->check(CLI::Range(1, 2'000'000'000));
  study->add_option("--seed", request.seed, "The same seed plays the same games (default: 1)");
  add_pairs(*study, "--bot", "SEAT=BOT", request.bots,
            "random, quick, careful or strong[:PLAYOUTS] (default: quick, and then strong:30 in every seat)");
  study
      ->add_option(
          "--better-games", request.better_games,
          "Most games for strong:30 to play in all, when no --bot is given (default: a bound that suits the scenario)")
      ->check(CLI::Range(0, 2'000'000'000));
  add_pairs(*study, "--set", "KEY=VALUE", request.settings,
            "Change a setting (`scenarios` lists them), or SEAT.UNIT=COUNT");
  add_pairs(*study, "--army", "SEAT=FILE", request.armies, "Give a seat an army list: typed, or in CSV, xlsx or ods");
  add_encoding(*study, asked.encoding);
  study->add_option("--between", request.between,
                    "Judge fairness between seats or roles (default: the game's own way)");
  study->add_option("--within", request.within, "Percentage points from even that count as fair (default: 5)");
  study->add_option("--threads", asked.threads, "Threads (default: one on each core)")->check(CLI::Range(1, 4096));
  study->add_option("--report", asked.report, "Write a report, one HTML file");
  study->add_option("--csv", asked.csv, "Write a row for each game");
  study->add_flag("--fresh", asked.is_fresh, "Start again, though an earlier run was stopped");
  add_json_flag(*study, call);
  return study;
}

void add_lab(CLI::App& app, Invocation& call) {
  add_study(app, call, lab::Command::simulate, "Have bots play a scenario many times, and say whether it is fair")
      ->add_option("--watch", call.lab.watch, "Tell the story of that one game; with --report, write it as a replay")
      ->check(CLI::Range(std::uint64_t{1}, std::uint64_t{2'000'000'000}))
      ->excludes("--csv");
  add_study(app, call, lab::Command::sweep, "Simulate every combination of some values, on the same seeds");
  add_study(app, call, lab::Command::balance, "Search for the value that evens a scenario");
}

void add_design(CLI::App& app, Invocation& call) {
  cli::DesignOptions& design = call.design;
  CLI::App* check = add_command(app, call, "check", "Find every mistake in a scenario, a map or an army list",
                                [&] { return cli::check(call.design, call.format); });
  check->add_option("FILE", design.path, "A file, a scenario's folder or zip, or a bundled name")->required();
  check->add_option("--scenario", design.scenario, "Hold an army list to this scenario's profiles and limits");
  add_pairs(*check, "--set", "KEY=VALUE", design.settings, "Change a setting of that scenario");
  add_encoding(*check, design.encoding);
  check->get_option("--set")->needs("--scenario");
  CLI::App* copy = add_command(app, call, "new", "Copy a bundled scenario into a folder, to make it your own",
                               [&] { return cli::copy_scenario(call.design, call.format); });
  copy->add_option("SCENARIO", design.scenario, "A bundled name; `scenarios` lists them")->required();
  copy->add_option("FOLDER", design.path, "A new or empty folder (default: my-SCENARIO)");
  for (CLI::App* command : {check, copy}) add_json_flag(*command, call);
}

void add_odds_option(CLI::App& app, const play::OddsCommand::Option& option, play::OddsQuery& query) {
  using Kind = play::OddsCommand::Option::Kind;
  if (option.kind == Kind::key_value) return add_pairs(app, option.name, "KEY=VALUE", query, option.help);
  const auto take = [&query, key = option.key](const std::string& value) { query[key] = value; };
  if (option.kind == Kind::count) {
    app.add_option_function<int>(
           option.name, [take](int count) { take(std::to_string(count)); }, option.help)
        ->required()
        ->check(CLI::Range(option.range.first, option.range.second));
    return;
  }
  CLI::Option* added = app.add_option_function<std::string>(option.name, take, option.help);
  option.kind == Kind::word ? added->required() : added->type_name("N")->check(CLI::TypeValidator<int>(""));
}

void add_odds(CLI::App& app, Invocation& call) {
  CLI::App* odds = app.add_subcommand("odds", "Exact chances in a fight")->require_subcommand(1);
  for (const play::GameKind* kind : games::all_kinds()) {
    if (kind->odds_command == nullptr) continue;
    const play::OddsCommand command = kind->odds_command();
    CLI::App* added = add_command(*odds, call, std::string(kind->name), command.help, [&call, command] {
      const Json chances = command.calculate(call.odds);
      call.format == OutputFormat::json ? cli::print_json(chances) : cli::print_lines(command.lines(chances));
      return 0;
    });
    for (const play::OddsCommand::Option& option : command.options) add_odds_option(*added, option, call.odds);
    add_json_flag(*added, call);
  }
}

void add_records(CLI::App& app, Invocation& call) {
  cli::RecordCall& record = call.record;
  const auto add = [&](const char* name, const char* help, int (*command)(const cli::RecordCall&, OutputFormat)) {
    CLI::App* added =
        add_command(app, call, name, help, [&call, command] { return command(call.record, call.format); });
    add_json_flag(*added, call);
    return added;
  };
  CLI::App* games = add("games", "List the games in a database", cli::list_games);
  CLI::App* backup = add("backup", "Copy a whole database, even while it is served", cli::back_up);
  backup->add_option("FILE", record.file, "A new file for the copy")->required();
  CLI::App* restore =
      add("restore", "Put a backup in the place of a database that is not being served", cli::restore_backup);
  restore->add_option("BACKUP", record.file, "A file that `backup` wrote")->required();
  CLI::App* rehost = add("rehost", "Replace a game's host link, and tell its players", cli::rehost_game);
  CLI::App* remove = add("remove", "Delete one game from a database, for good", cli::remove_game);
  CLI::App* out = add("export", "Write a game's record, one JSON file", cli::export_record);
  for (CLI::App* command : {out, rehost, remove})
    command->add_option("GAME", record.game, "Its id; `games` lists them")->required();
  out->add_option("--out", record.file, "File to write (default: standard output)");
  out->add_flag("--with-secrets", record.with_secrets, "Allow a game that is not over");
  CLI::App* in = add("import", "Verify a record, add its game to a database, and print new links", cli::import_record);
  for (CLI::App* command : {in, rehost})
    command->add_option("--public-url", record.public_url, "How the links begin (default: serve's own address)");
  CLI::App* verify = add("verify", "Check a record's seed, dice, chain and rules", cli::verify_record);
  for (CLI::App* command : {in, verify}) {
    command->add_option("RECORD", record.file, "A record's file")->required();
    add_encoding(*command, record.encoding);
  }
  for (CLI::App* command : {games, backup, restore, rehost, remove, out, in}) {
    command->add_option("--db", record.db, "Database file (default: in your data folder)");
  }
}

std::vector<std::string> help_lines(std::string_view help) {
  const std::vector<std::string_view> lines = split(trimmed(help), '\n');
  return {lines.begin(), lines.end()};
}

/// Gives the help or the version, or says what is wrong with the call.
int handle_parse_error(const CLI::App& app, const CLI::ParseError& error) {
  if (std::ostringstream asked_for; app.exit(error, asked_for, asked_for) == 0) {
    cli::print_lines(help_lines(asked_for.str()));
    return 0;
  }
  cli::print_message(error.what());
  cli::print_message("Run with --help for more information.");
  return usage_error;
}

int run(const std::vector<std::string>& arguments) {
  CLI::App app{"Hexumpire: a referee for hex wargames with secrets.", "hexumpire"};
  app.footer("With no arguments, it serves and opens the front page in a browser.");
  app.set_version_flag("--version", "hexumpire " HEXUMPIRE_VERSION);
  app.require_subcommand(0, 1);
  app.allow_windows_style_options(false);
  bool wants_man_page = false;
  app.add_flag("--man", wants_man_page, "Print the manual page, in roff");
  Invocation call;
  add_serve(app, call);
  add_json_flag(*add_command(app, call, "scenarios", "List the bundled scenarios, with seats and settings",
                             [&] { return cli::list_scenarios(call.format); }),
                call);
  CLI::App* adjudicate = add_command(app, call, "adjudicate", "Run rule cases, and tell their events in words",
                                     [&] { return cli::adjudicate(call.cases, call.encoding_of_cases, call.format); });
  adjudicate->add_option("CASE", call.cases, "Case files, or folders of them")->required();
  add_encoding(*adjudicate, call.encoding_of_cases);
  add_json_flag(*adjudicate, call);
  add_design(app, call);
  add_lab(app, call);
  add_odds(app, call);
  add_records(app, call);

  try {
    app.parse(std::vector(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::ParseError& error) {
    return handle_parse_error(app, error);
  }
  if (wants_man_page) {
    cli::print_lines(cli::ManPage(app, "Hexumpire " HEXUMPIRE_VERSION).lines());
    return 0;
  }
  if (call.command) return call.command();
  server::launch(games::Registry(), bundled_client(), {cli::print_line, cli::print_message});
  return 0;
}

int run_or_say_why(const std::vector<std::string>& arguments) {
  try {
    return run(arguments);
  } catch (const std::exception&) {
    cli::print_error(std::current_exception());
    return refused;
  }
}

}  // namespace

int main(int argc, char** argv) {
  os::prepare_console("Hexumpire");
  const std::vector<std::string> arguments = os::arguments(argc, argv);
  if (!cli::is_started_from_desktop(arguments)) return run_or_say_why(arguments);
  return cli::run_in_window(arguments, [] { return run_or_say_why({}); });
}
