#pragma once

#include <filesystem>
#include <string>

#include "scorecard.hpp"

namespace hexumpire::bench {

/// Sets a long campaign, and a skirmish of many figures, beside ordinary ones. Costs are in processor time.
void measure_growth(const std::string& program, const std::filesystem::path& folder, Scorecard& card);

}  // namespace hexumpire::bench
