#include "api/uploads.hpp"

#include <sodium.h>

namespace hexumpire::api {
namespace {

std::string bytes_in(const Json& content, std::string_view what) {
  if (content.is_string()) return content;
  const auto has_text = [&](const char* key) { return content.contains(key) && content.at(key).is_string(); };
  if (has_text("base64") && content.size() == (has_text("encoding") ? 2 : 1)) {
    const auto& text = content.at("base64").get_ref<const std::string&>();
    std::vector<unsigned char> bytes(text.size() + 1);
    std::size_t length = 0;
    if (sodium_base642bin(bytes.data(), bytes.size(), text.data(), text.size(), "\r\n", &length, nullptr,
                          sodium_base64_VARIANT_ORIGINAL) == 0)
      return formats::recoded(
                 {std::string(what), std::string(bytes.begin(), bytes.begin() + static_cast<std::ptrdiff_t>(length))},
                 content.value("encoding", ""))
          .bytes;
  }
  throw malformed("bad_field", fmt::format(R"({} must be text, or {{"base64": its bytes}}.)", in_quotes(what)));
}

/// One line, since it is spoken of in the log.
std::string label_in(const Body& body, const char* name, const std::string& fallback) {
  constexpr std::size_t longest = 200;
  std::string label;
  const std::string text = body.text_if_any(name).value_or("");
  for (const std::string_view word : words_of(text)) (label += label.empty() ? "" : " ") += word;
  if (label.size() > longest || std::ranges::any_of(label, [](unsigned char letter) { return letter < ' '; }))
    throw malformed("bad_field", fmt::format("\"{}\" must be plain text of at most {} characters.", name, longest));
  return label.empty() ? fallback : label;
}

}  // namespace

formats::Files upload_in(const Body& body, const char* name) {
  const Body upload = body.part(name);
  upload.allow_only({"files"});
  formats::Files files;
  for (const auto& [path, content] : upload.object("files").items()) files[path] = bytes_in(content, path);
  return files;
}

play::Source source_in(const Body& body) {
  if (body.has("scenario") && body.value("scenario").is_object()) return {.upload = upload_in(body, "scenario")};
  return {body.text("scenario")};
}

play::ArmyList army_list_in(const Body& body) {
  return {formats::File{label_in(body, "file", "army.csv"), bytes_in(body.value("list"), "list")},
          label_in(body, "name", "an army of its own")};
}

std::map<std::string, play::ArmyList> army_lists_in(const Body& body) {
  std::map<std::string, play::ArmyList> lists;
  if (!body.has("armies")) return lists;
  const Body armies = body.part("armies");
  for (const auto& [seat, list] : body.object("armies").items()) {
    const Body army = armies.part(seat.c_str());
    army.allow_only({"list", "file", "name"});
    lists[seat] = army_list_in(army);
  }
  return lists;
}

}  // namespace hexumpire::api
