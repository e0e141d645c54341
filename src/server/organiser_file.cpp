#include "server/organiser_file.hpp"

#include "formats/folder.hpp"
#include "formats/json_text.hpp"
#include "os/files.hpp"
#include "os/output_file.hpp"
#include "storage/admin.hpp"

namespace hexumpire::server {

std::filesystem::path OrganiserFile::path_for(const std::filesystem::path& database) {
  return storage::path_beside(database, "-organiser");
}

OrganiserFile OrganiserFile::read(const std::filesystem::path& database) try {
  const Json json = formats::parse_json(formats::read_file(path_for(database)).bytes);
  OrganiserFile file{json.value("key", ""), json.value("link", ""), json.value("phones_address", "")};
  if (json.contains("port")) file.port = json.at("port").get<std::uint16_t>();
  return file;
} catch (const std::exception&) {
  return {};
}

void OrganiserFile::write(const std::filesystem::path& database) const {
  Json json = {{"key", key}, {"link", link}, {"phones_address", phones_address}};
  if (port) json["port"] = *port;
  const std::filesystem::path path = path_for(database);
  // The new file takes the old one's permissions.
  os::make_private(path);
  const OutputKind kind{"this is not a file", [](std::istream&) { return true; }, true};
  write_output(path, kind, json.dump(2) + "\n");
  os::hand_to_owner_of(path, database);
}

}  // namespace hexumpire::server
