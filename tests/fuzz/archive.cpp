// Uploads, zips and workbooks. An input that is no zip is packed here, so that checksums do not hide its parts.

#include <algorithm>

#include "core/words.hpp"
#include "formats/upload.hpp"
#include "formats/workbook.hpp"
#include "formats/zip.hpp"
#include "formats/zipped.hpp"
#include "fuzz/fuzz.hpp"

namespace hexumpire::fuzz {
namespace {

void try_upload(formats::Files upload) {
  const formats::Folder folder(formats::unpack_upload(std::move(upload)));
  for (const std::string& path : folder.paths()) {
    for (const std::string_view part : split(path, '/'))
      require(!part.empty() && part != ".." && part.find('\\') == std::string_view::npos, "a path stays inside");
  }
  allow_refusal([&] { return folder.read("scenario.toml"); });
}

void try_workbook(const std::string& bytes) {
  for (const formats::Worksheet& tab : formats::read_workbook({"a.xlsx", bytes})) {
    require(std::ranges::is_sorted(tab.rows, {}, &formats::Row::line), "rows are in order");
    for (const formats::Row& row : tab.rows) require(!row.cells.back().empty(), "a row ends with its last cell");
  }
}

}  // namespace

void try_input(std::string_view input) {
  std::string zip(input);
  if (!formats::is_zip(input)) {
    const std::vector<formats::File> files = files_in(input, "content.xml");
    allow_refusal([&] { try_upload(by_path(files)); });
    std::vector<formats::Packed> entries;
    for (const formats::File& file : files) entries.push_back({file.name, file.bytes, 0});
    zip = formats::zipped(entries);
  }
  allow_refusal([&] { try_upload({{"a.zip", zip}}); });
  try_workbook(zip);
}

}  // namespace hexumpire::fuzz
