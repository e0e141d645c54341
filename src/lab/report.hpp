#pragma once

// The report as one HTML file. The client's web/src/lab draws it.

#include <istream>
#include <string>
#include <string_view>

#include "core/json.hpp"

namespace hexumpire::lab {

/// The client's report.html, with a study's results or a replay inside it.
std::string report_page(std::string_view blank, const Json& shown);
/// Whether some release wrote it.
bool is_report_page(std::istream& file);

}  // namespace hexumpire::lab
