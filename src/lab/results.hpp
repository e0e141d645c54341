#pragma once

// A study's results as JSON. docs/commands.md lists the fields.

#include <atomic>
#include <string>
#include <string_view>

#include "lab/study.hpp"

namespace hexumpire::lab {

/// With Detail::notes they hold the notes and the scenario too: all that a report draws.
Json results_json(const Study& study, Detail detail);

/// Plays again the game that users know by that number, from 1, with every secret shown. Throws Halted.
Json replay(const StudySpec& spec, std::uint64_t number, const std::atomic<bool>* halt = nullptr);

/// The client's report.html, with findings or a replay inside it.
std::string report_page(std::string_view blank, const Json& shown);

}  // namespace hexumpire::lab
