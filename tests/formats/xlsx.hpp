#pragma once

#include <fmt/format.h>

#include "core/words.hpp"
#include "formats/zipped.hpp"

namespace hexumpire::formats {

struct XlsxSheet {
  std::string name;
  std::string rows;
  std::string state = "visible";
  std::string merged;  ///< ranges, with spaces between
};

/// The sheets' parts are numbered and stored backwards, as after their tabs have been dragged about.
inline std::string xlsx(const std::vector<XlsxSheet>& sheets, const std::string& strings = {},
                        const std::string& more = {}) {
  std::vector<Packed> parts = {{"xl/sharedStrings.xml", "<sst>" + strings + "</sst>"}};
  std::string relations = R"(<Relationship Id="s" Type="a/sharedStrings" Target="sharedStrings.xml"/>)";
  std::string list;
  std::size_t number = sheets.size();
  for (const XlsxSheet& sheet : sheets) {
    list += fmt::format(R"(<sheet name="{}" state="{}" r:id="r{}"/>)", sheet.name, sheet.state, number);
    relations +=
        fmt::format(R"(<Relationship Id="r{0}" Type="a/worksheet" Target="worksheets/sheet{0}.xml"/>)", number);
    std::string merged;
    for (const std::string_view range : words_of(sheet.merged))
      merged += fmt::format(R"(<mergeCell ref="{}"/>)", range);
    parts.insert(parts.begin(), {fmt::format("xl/worksheets/sheet{}.xml", number--),
                                 "<worksheet><sheetData>" + sheet.rows + "</sheetData><mergeCells>" + merged +
                                     "</mergeCells></worksheet>"});
  }
  parts.push_back({"xl/workbook.xml", "<workbook><sheets>" + list + "</sheets>" + more + "</workbook>"});
  parts.push_back({"xl/_rels/workbook.xml.rels", "<Relationships>" + relations + "</Relationships>"});
  return zipped(parts);
}

}  // namespace hexumpire::formats
