#pragma once

// A study as CSV, with a row for each game. The columns are the two tables in csv_columns.cpp.

#include <istream>
#include <string>

#include "lab/study_spec.hpp"

namespace hexumpire::lab {

std::string csv_header(const StudySpec& spec);
/// `number` counts from 0.
std::string csv_row(const StudySpec& spec, std::size_t variant, std::uint64_t number, const Playout& game);
/// Whether some release wrote it, and nobody has added a column, a total or a remark since.
bool is_study_csv(std::istream& file);

}  // namespace hexumpire::lab
