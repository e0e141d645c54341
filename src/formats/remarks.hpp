#pragma once

// What people write in a list that is no unit of it.

#include <string_view>

namespace hexumpire::formats {

/// "Total", "Grand total:", "Points left" or "Infantry subtotal"; but not "Total Berserker".
bool is_total_label(std::string_view text);

/// "Infantry", "First command" or "Left wing".
bool is_heading(std::string_view text);

/// A sentence, or a heading. No unit would be called so.
bool reads_as_remark(std::string_view text);

/// "Alternatives" or "Options:", after which a published list names what the army could have had instead.
bool begins_alternatives(std::string_view text);

}  // namespace hexumpire::formats
