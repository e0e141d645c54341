#include <cstdio>
#include <exception>
#include <functional>

#include <CLI/CLI.hpp>

#include "cli/commands.hpp"
#include "cli/record_commands.hpp"

namespace {

using namespace hexumpire;
using cli::Style;

constexpr int refused = 1;
constexpr int wrong_call = 2;

/// What the parsed command line asks for.
struct Call {
  Style style = Style::words;
  server::ServeOptions serve;
  std::vector<std::string> cases;
  cli::Simulation simulation;
  cli::SkirmishRoll roll;
  cli::Pairs question;
  cli::RecordCall record;
  std::function<int()> command;
};

CLI::App* add_command(CLI::App& parent, Call& call, const std::string& name, const std::string& help,
                      const std::function<int()>& command) {
  return parent.add_subcommand(name, help)->callback([&call, command] { call.command = command; });
}

void add_json_flag(CLI::App& app, Call& call) {
  app.add_flag_callback("--json", [&call] { call.style = Style::json; }, "Print one JSON object");
}

/// An option that may be repeated, each time with NAME=VALUE.
void add_pairs(CLI::App& app, const std::string& name, const std::string& form, cli::Pairs& pairs,
               const std::string& help) {
  const auto read = [name, form, &pairs](const std::vector<std::string>& texts) {
    for (const std::string& text : texts) {
      const std::size_t sign = text.find('=');
      if (sign == 0 || sign == std::string::npos)
        throw CLI::ValidationError(name, "write " + form + ", not \"" + text + "\"");
      pairs[text.substr(0, sign)] = text.substr(sign + 1);
    }
  };
  app.add_option_function<std::vector<std::string>>(name, read, help)->type_name(form)->allow_extra_args(false);
}

void add_serve(CLI::App& app, Call& call) {
  server::ServeOptions& options = call.serve;
  CLI::App* serve = add_command(app, call, "serve", "Referee games for browsers", [&] { return cli::serve(options); });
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

void add_simulate(CLI::App& app, Call& call) {
  cli::Simulation& run = call.simulation;
  CLI::App* simulate = add_command(app, call, "simulate", "Have bots play a scenario many times",
                                   [&] { return cli::simulate(run, call.style); });
  simulate->add_option("SCENARIO", run.scenario, "A bundled name, or a path")->required();
  simulate->add_option("--games", run.games, "Games to play (default: 1000)")->check(CLI::Range(1, 2'000'000'000));
  simulate->add_option("--seed", run.seed, "The same seed plays the same games (default: 1)");
  add_pairs(*simulate, "--bot", "SEAT=BOT", run.bots, "random, quick, careful or strong[:PLAYOUTS] (default: quick)");
  add_pairs(*simulate, "--set", "KEY=VALUE", run.settings, "Change a setting; `scenarios` lists them");
  add_pairs(*simulate, "--army", "SEAT=FILE", run.armies, "Give a seat an army list in CSV");
  simulate->add_option("--threads", run.threads, "Threads (default: one on each core)")->check(CLI::Range(1, 4096));
  add_json_flag(*simulate, call);
}

void add_odds(CLI::App& app, Call& call) {
  CLI::App* odds = app.add_subcommand("odds", "Exact chances in a fight")->require_subcommand(1);
  CLI::App* skirmish = add_command(*odds, call, "skirmish", "Attack dice against one target, with no AP spent",
                                   [&] { return cli::skirmish_odds(call.roll, call.style); });
  skirmish->add_option("--dice", call.roll.dice, "Attack dice")->required()->check(CLI::Range(0, 1000));
  skirmish->add_option("--toughness", call.roll.toughness, "The target's toughness")
      ->required()
      ->check(CLI::Range(1, 99));
  skirmish->add_option("--wounds", call.roll.wounds, "The target's wounds")->required()->check(CLI::Range(1, 1000));
  add_json_flag(*skirmish, call);

  CLI::App* battle = add_command(*odds, call, "battle", "Two troop types, front to front in good going",
                                 [&] { return cli::battle_odds(call.question, call.style); });
  const auto ask = [&](const std::string& option, const char* key, const std::string& help) {
    return battle->add_option_function<std::string>(
        option, [&call, key](const std::string& value) { call.question[key] = value; }, help);
  };
  ask("A", "a", "A troop type, such as knights")->required();
  ask("B", "b", "Its opponent: a troop type, or stronghold")->required();
  ask("--bonus-a", "bonus_a", "Added to A's total")->type_name("N")->check(CLI::TypeValidator<int>(""));
  ask("--bonus-b", "bonus_b", "Added to B's total")->type_name("N")->check(CLI::TypeValidator<int>(""));
  add_pairs(*battle, "--with", "KEY=VALUE", call.question, "Another circumstance, such as terrain_b=wood or mode=shot");
  add_json_flag(*battle, call);
}

void add_records(CLI::App& app, Call& call) {
  cli::RecordCall& record = call.record;
  const auto add = [&](const char* name, const char* help, int (*command)(const cli::RecordCall&, Style)) {
    CLI::App* added = add_command(app, call, name, help, [&call, command] { return command(call.record, call.style); });
    add_json_flag(*added, call);
    return added;
  };
  CLI::App* games = add("games", "List the games in a database", cli::list_games);
  CLI::App* backup = add("backup", "Copy a whole database, even while it is served", cli::back_up);
  backup->add_option("FILE", record.file, "A new file for the copy")->required();
  CLI::App* out = add("export", "Write a game's record, one JSON file", cli::export_record);
  out->add_option("GAME", record.game, "Its id; `games` lists them")->required();
  out->add_option("--out", record.file, "File to write (default: standard output)");
  out->add_flag("--with-secrets", record.with_secrets, "Allow a game that is not over");
  CLI::App* in = add("import", "Verify a record, add its game to a database, and print new links", cli::import_record);
  in->add_option("--public-url", record.public_url, "How the links begin (default: serve's own address)");
  CLI::App* verify = add("verify", "Check a record's seed, dice, chain and rules", cli::verify_record);
  for (CLI::App* command : {in, verify}) command->add_option("RECORD", record.file, "A record's file")->required();
  for (CLI::App* command : {games, backup, out, in}) {
    command->add_option("--db", record.db, "Database file (default: in your data folder)");
  }
}

int run(int argc, char** argv) {
  CLI::App app{"Hexumpire: a referee for hex wargames with secrets.", "hexumpire"};
  app.set_version_flag("--version", "hexumpire " HEXUMPIRE_VERSION);
  app.require_subcommand(0, 1);
  Call call;
  add_serve(app, call);
  add_json_flag(*add_command(app, call, "scenarios", "List the bundled scenarios, with seats and settings",
                             [&] { return cli::list_scenarios(call.style); }),
                call);
  CLI::App* adjudicate = add_command(app, call, "adjudicate", "Run rule cases, and tell their events in words",
                                     [&] { return cli::adjudicate(call.cases, call.style); });
  adjudicate->add_option("CASE", call.cases, "Case files, or folders of them")->required();
  add_json_flag(*adjudicate, call);
  add_simulate(app, call);
  add_odds(app, call);
  add_records(app, call);

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : wrong_call;
  }
  if (call.command) return call.command();
  std::fputs(app.help().c_str(), stderr);
  return wrong_call;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return run(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return refused;
  }
}
