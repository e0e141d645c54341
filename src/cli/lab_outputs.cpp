#include "cli/lab_outputs.hpp"

#include "cli/terminal.hpp"
#include "lab/csv_columns.hpp"
#include "lab/report.hpp"
#include "os/files.hpp"

namespace hexumpire::cli {
namespace {

OutputKind csv_output() {
  return {"there is a file here that is not a CSV as the lab writes it; name another", lab::is_study_csv};
}

OutputKind report_output() {
  return {"there is a file here that is not a report of the lab's; name another", lab::is_report_page};
}

/// Pipes and terminals take any number of outputs, one after the other.
bool is_same_file(const std::filesystem::path& one, const std::filesystem::path& other) {
  std::error_code ignored;
  if (one.empty() || other.empty() || os::is_stream(one)) return false;
  return std::filesystem::equivalent(one, other, ignored) ||
         std::filesystem::weakly_canonical(std::filesystem::absolute(one), ignored) ==
             std::filesystem::weakly_canonical(std::filesystem::absolute(other), ignored);
}

}  // namespace

void check_outputs(const LabOptions& options, const lab::StudySpec& spec) {
  std::vector<std::string> inputs{options.request.scenario};
  for (const auto& [seat, file] : options.request.armies) inputs.push_back(file);
  for (const lab::Axis& axis : spec.axes) inputs.insert(inputs.end(), axis.files.begin(), axis.files.end());
  if (is_same_file(options.csv, options.report))
    throw InputError({options.csv}, "the report and the CSV need a file each");
  for (const std::string& output : {options.report, options.csv}) {
    std::error_code ignored;
    if (std::filesystem::exists(output, ignored) &&
        std::ranges::any_of(inputs, [&](const std::string& input) { return is_same_file(output, input); }))
      throw InputError({output}, "this is one of the files to be read; name another to write");
  }
  if (!options.report.empty()) check_output(options.report, report_output());
  if (!options.csv.empty()) check_output(options.csv, csv_output());
}

void ResultWriter::print(const Json& json, OutputFormat format, Lines (*as_text)(const Json&)) {
  failures_.attempt([&] {
    try {
      format == OutputFormat::json ? print_json(json) : print_lines(as_text(json));
    } catch (const ClosedPipe&) {
      return;  // as after `| head`, which has what it wanted
    }
  });
}

void ResultWriter::write_report(const std::string& file, const Json& shown) {
  const std::string page = lab::report_page(bundled_client().find("report.html").value_or(""), shown);
  failures_.attempt([&] { write_output(file, report_output(), page); });
}

void ResultWriter::write_csv(const std::string& file, const lab::StudySpec& spec, const StudyCheckpoint& rows) {
  failures_.attempt([&] {
    write_output(file, csv_output(), [&](const WriteBytes& write) {
      write(lab::csv_header(spec));
      rows.copy_rows(write);
    });
  });
}

bool ResultWriter::has_succeeded() const {
  for (const Finding& failure : failures_.sorted()) print_message(failure.text());
  return !failures_.has_errors();
}

}  // namespace hexumpire::cli
