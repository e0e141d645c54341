#include <algorithm>

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "core/words.hpp"
#include "formats/folder.hpp"
#include "formats/toml.hpp"
#include "games/registry.hpp"
#include "play/rule_case.hpp"

namespace hexumpire::cli {
namespace {

std::vector<std::filesystem::path> case_files(const std::vector<std::string>& paths) {
  std::vector<std::filesystem::path> files;
  for (const std::string& path : paths) {
    if (std::error_code ignored; !std::filesystem::is_directory(path, ignored)) {
      files.emplace_back(path);
      continue;
    }
    const auto first = std::ssize(files);
    for (const auto& entry : std::filesystem::recursive_directory_iterator(path)) {
      if (entry.path().extension() == ".toml") files.push_back(entry.path());
    }
    if (std::ssize(files) == first) throw InputError({path}, "this folder holds no .toml file");
    std::sort(files.begin() + first, files.end());
  }
  return files;
}

play::CaseResult run_case_file(const std::filesystem::path& path, const std::string& encoding) {
  try {
    const formats::File file = formats::recoded_unless_utf8(formats::read_file(path), encoding);
    return play::adjudicate(formats::parse_toml(file.bytes, file.name), games::set_up_case);
  } catch (const InputError& error) {
    return {.failure = error.what()};
  }
}

void print_case(const std::filesystem::path& path, const play::CaseResult& result) {
  print_line(fmt::format("{}: {}", path.string(), result.title));
  for (const std::string& line : result.story) print_line("  " + line);
  print_lines({result.failure ? "  FAILED" : "  Passed", ""});
}

}  // namespace

int adjudicate(const std::vector<std::string>& paths, const std::string& encoding, OutputFormat format) {
  Json cases = Json::array();
  std::size_t failed = 0;
  for (const std::filesystem::path& path : case_files(paths)) {
    const play::CaseResult result = run_case_file(path, encoding);
    if (format == OutputFormat::text) print_case(path, result);
    cases.push_back({{"file", path.string()},
                     {"title", result.title},
                     {"rules", result.rules},
                     {"story", result.story},
                     {"passed", !result.failure}});
    if (!result.failure) continue;
    ++failed;
    cases.back()["failure"] = *result.failure;
    print_message(*result.failure);
  }
  if (format == OutputFormat::json) {
    print_json({{"cases", cases}, {"passed", cases.size() - failed}, {"failed", failed}});
  } else {
    print_line(fmt::format("{} of {} passed.", cases.size() - failed, counted(std::ssize(cases), "case")));
  }
  return failed == 0 ? 0 : 1;
}

}  // namespace hexumpire::cli
