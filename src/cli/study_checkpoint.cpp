#include "cli/study_checkpoint.hpp"

#include <fstream>

#include <fmt/format.h>

#include "cli/terminal.hpp"
#include "formats/folder.hpp"
#include "formats/json_text.hpp"
#include "lab/serialization.hpp"
#include "os/system.hpp"
#include "play/bots.hpp"

namespace hexumpire::cli {
namespace {

namespace fs = std::filesystem;

constexpr const char* state_file = "ledger.json";
constexpr const char* rows_file = "rows.csv";

std::uint64_t fingerprint(std::string_view text) {
  std::uint64_t hash = 0;
  for (const char letter : text) hash = Rng{hash ^ static_cast<unsigned char>(letter)}.next();
  return hash;
}

std::string folder_name(const lab::StudySpec& spec, const Json& context) {
  const lab::Request& request = spec.request;
  Json key = Json::array({context, request.command, request.games, request.seed, spec.between_roles, spec.reference});
  for (const Bot bot : spec.levels[0].bots) key.push_back(play::name_of(bot));
  for (const auto& [values, scenario] : spec.variants)
    key.push_back(Json::array({values, scenario->rules_version(), fingerprint(formats::json_text(scenario->save()))}));
  return fmt::format("{:016x}", fingerprint(formats::json_text(key)));
}

/// `after` is how many bytes the saved state accounts for.
void append_rows(const fs::path& file, std::uintmax_t after, std::string_view rows) {
  std::ofstream stream(file, std::ios::binary | std::ios::app);
  // Any more are from a run that died before it could write its state.
  fs::resize_file(file, after);
  stream << rows;
  stream.close();
  if (stream) return;
  fs::resize_file(file, after);
  throw InputError({file.string()}, "this cannot be written");
}

}  // namespace

StudyCheckpoint::StudyCheckpoint(const lab::StudySpec& spec, const Json& context) {
  if (const std::optional<fs::path> data = os::data_folder())
    folder_ = *data / "hexumpire" / "lab" / folder_name(spec, context);
}

std::optional<lab::StudyState> StudyCheckpoint::open() {
  constexpr std::size_t most_mib = 256;
  if (std::error_code ignored; folder_.empty() || !fs::exists(folder_ / state_file, ignored) || !try_lock())
    return std::nullopt;
  try {
    const Json saved_json = formats::parse_json(formats::read_bytes(folder_ / state_file, most_mib));
    const std::uintmax_t row_bytes = saved_json.at("row_bytes");
    if (saved_json.at("check") != fingerprint(formats::json_text(saved_json.at("ledger"))) ||
        fs::file_size(folder_ / rows_file) < row_bytes)
      throw InputError("it is not whole");
    lab::StudyState state = lab::deserialize_state(saved_json.at("ledger"));
    saved_row_bytes_ = row_bytes;
    return state;
  } catch (const std::exception&) {
    print_warning(
        fmt::format("what an earlier run left in {} is damaged, so this one starts afresh", folder_.string()));
    return std::nullopt;
  }
}

bool StudyCheckpoint::save(const lab::StudyState& state) {
  if (!try_lock()) return false;
  try {
    append_rows(folder_ / rows_file, saved_row_bytes_, unsaved_rows_);
    saved_row_bytes_ += std::exchange(unsaved_rows_, {}).size();
    Json saved_json = {{"ledger", lab::serialize(state)}, {"row_bytes", saved_row_bytes_}};
    saved_json["check"] = fingerprint(formats::json_text(saved_json["ledger"]));
    // The folder is this study's own, so even a damaged file may be replaced.
    write_output(folder_ / state_file, {"this is not a file", [](std::istream& /*file*/) { return true; }},
                 formats::json_text(saved_json));
  } catch (const std::exception& failure) {
    disable(failure.what());
  }
  return is_usable_;
}

void StudyCheckpoint::copy_rows(const WriteBytes& write) const {
  std::ifstream saved(folder_ / rows_file, std::ios::binary);
  std::string block;
  for (std::uintmax_t left = saved_row_bytes_; left > 0; left -= block.size()) {
    block.resize(std::min<std::uintmax_t>(left, 1U << 16U));
    if (!saved.read(block.data(), std::ssize(block)))
      throw InputError({(folder_ / rows_file).string()}, "this cannot be read");
    write(block);
  }
  write(unsaved_rows_);
}

void StudyCheckpoint::discard() {
  std::error_code ignored;
  if (folder_.empty() || !fs::exists(folder_, ignored) || (!lock_ && !try_lock())) return;
  fs::remove_all(folder_, ignored);
  lock_.reset();
  fs::remove(folder_, ignored);  // Windows keeps a folder for as long as a file in it is open
  saved_row_bytes_ = 0;
}

bool StudyCheckpoint::try_lock() {
  if (lock_ || !is_usable_) return is_usable_;
  try {
    if (folder_.empty()) throw InputError("there is no home folder");
    fs::create_directories(folder_);
    std::optional<os::FileLock> taken = os::FileLock::take(folder_ / "lock");
    if (!taken) throw InputError("the same study is running already");
    lock_.emplace(std::move(*taken));
  } catch (const std::exception& failure) {
    disable(failure.what());
  }
  return is_usable_;
}

void StudyCheckpoint::disable(const std::string& cause) {
  is_usable_ = false;
  print_warning("this run cannot be resumed if it stops: " + cause);
}

}  // namespace hexumpire::cli
