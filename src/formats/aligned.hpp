#pragma once

#include "formats/cells.hpp"

namespace hexumpire::formats {

/// The rows of a table that is lined up with tabs, or with two spaces or more. A row with fewer cells than the header
/// has each under the heading that it is nearest to. None, if no row `is_header`.
std::vector<Row> parse_aligned(std::string_view text, const IsHeader& is_header);

}  // namespace hexumpire::formats
