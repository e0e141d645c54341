#pragma once

// The manual page, from the same descriptions as --help. It is a header so that CLI11 is compiled only once.

#include <string>
#include <string_view>
#include <vector>

#include <CLI/CLI.hpp>

namespace hexumpire::cli {

/// Writes roff, for man(1).
class ManPage {
 public:
  ManPage(const CLI::App& program, const std::string& version) {
    const std::string& name = program.get_name();
    lines_ = {R"(.TH HEXUMPIRE 1 "" ")" + version + R"(" "User Commands")",
              ".nh",
              ".ad l",
              ".SH NAME",
              name + R"( \- a referee for hex wargames with secrets)",
              ".SH SYNOPSIS",
              bold(name) + " " + italic("COMMAND") + " [" + italic("OPTIONS") + "]",
              ".SH DESCRIPTION",
              "Hexumpire enforces the rules, keeps each player's secrets, and is played in a browser. To begin, run",
              bold(name),
              "with no arguments: it serves, and opens the front page.",
              ".PP",
              "Results go to standard output, and progress and messages to standard error.",
              ".SH OPTIONS"};
    add_options(program);
    lines_.emplace_back(".SH COMMANDS");
    add_commands(program, name);
    lines_.emplace_back(".SH EXIT STATUS");
    add_item("0", "Success");
    add_item("1", "A refused input or a failed check");
    add_item("2", "A wrong call");
    add_item("130", "The lab was stopped, and has reported what was done");
    lines_.emplace_back(".SH FILES");
    add_item(italic("$XDG_DATA_HOME/hexumpire/games.db"),
             "The database of games and studies, unless --db names another. By default it is under ~/.local/share.");
    lines_.insert(lines_.end(), {".SH SEE ALSO", "The whole manual, with the rules of each game, is in",
                                 italic("/usr/share/doc/hexumpire/docs") + "."});
  }

  [[nodiscard]] const std::vector<std::string>& lines() const { return lines_; }

 private:
  static std::string escaped(std::string_view text) {
    std::string safe = R"(\&)";  // or a line that began with a full stop would be a request
    for (const char letter : text) {
      switch (letter) {
        case '\\': safe += R"(\e)"; break;
        case '-': safe += R"(\-)"; break;
        case '`': safe += R"(\(ga)"; break;
        case '~': safe += R"(\(ti)"; break;
        default: safe += letter;
      }
    }
    return safe;
  }
  static std::string bold(std::string_view text) { return R"(\fB)" + escaped(text) + R"(\fR)"; }
  static std::string italic(std::string_view text) { return R"(\fI)" + escaped(text) + R"(\fR)"; }

  void add_item(const std::string& tag, const std::string& text) {
    lines_.insert(lines_.end(), {".TP", tag, escaped(text)});
  }

  static std::string tag_of(const CLI::Option& option) {
    if (option.get_positional()) return italic(option.get_name(true));
    std::string names = bold(option.get_name(false, true));
    if (option.get_expected_max() == 0) return names;
    // What a validator accepts follows a colon, as in "INT:INT in [0 - 9]".
    std::string value = option.get_type_name();
    if (value.find('=') == std::string::npos) value.resize(std::min(value.size(), value.find(':')));
    return names + " " + italic(value);
  }

  void add_options(const CLI::App& command) {
    for (const CLI::Option* option : command.get_options()) {
      if (option == command.get_help_ptr() && command.get_parent() != nullptr) continue;
      const std::string usual = option->get_default_str();
      add_item(tag_of(*option), option->get_description() + (usual.empty() ? "" : " (default: " + usual + ")"));
    }
  }

  static std::string usage_of(const CLI::App& command) {
    std::string usage;
    for (const CLI::Option* option : command.get_options()) {
      if (option->get_required()) {
        usage.append(" ").append(tag_of(*option));
      } else if (option->get_positional()) {
        usage.append(" [").append(tag_of(*option)).append("]");
      }
    }
    return usage + " [" + italic("OPTIONS") + "]";
  }

  void add_commands(const CLI::App& parent, const std::string& path) {
    const auto all = [](const CLI::App* /*command*/) { return true; };
    for (const CLI::App* command : parent.get_subcommands(all)) {
      const std::string name = path + " " + command->get_name();
      if (!command->get_subcommands(all).empty()) {
        add_commands(*command, name);
        continue;
      }
      lines_.insert(lines_.end(),
                    {".SS " + name, bold(name) + usage_of(*command), ".PP", escaped(command->get_description() + ".")});
      add_options(*command);
    }
  }

  std::vector<std::string> lines_;
};

}  // namespace hexumpire::cli
