#pragma once

#include <fmt/format.h>

#include "formats/zipped.hpp"

namespace hexumpire::formats {

struct XlsxSheet {
  std::string name;
  std::string rows;
  std::string state = "visible";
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
    parts.insert(parts.begin(), {fmt::format("xl/worksheets/sheet{}.xml", number--),
                                 "<worksheet><sheetData>" + sheet.rows + "</sheetData></worksheet>"});
  }
  parts.push_back({"xl/workbook.xml", "<workbook><sheets>" + list + "</sheets>" + more + "</workbook>"});
  parts.push_back({"xl/_rels/workbook.xml.rels", "<Relationships>" + relations + "</Relationships>"});
  return zipped(parts);
}

}  // namespace hexumpire::formats
