#pragma once

#include <cstdio>
#include <fstream>

#include <gtest/gtest.h>
#include <sys/wait.h>

#include "core/json.hpp"
#include "formats/folder.hpp"
#include "os/system.hpp"

namespace hexumpire::cli {

/// This build's, unless the same tests are to be run on another, such as the Windows program.
inline std::string program() { return os::environment("HEXUMPIRE_UNDER_TEST").value_or(HEXUMPIRE_PROGRAM); }

/// Runs the program itself, with a scratch folder.
class CommandLine : public testing::Test {
 protected:
  void SetUp() override { ASSERT_NE(mkdtemp(folder.data()), nullptr); }
  void TearDown() override { std::filesystem::remove_all(folder); }

  /// Returns the exit status, and keeps what was printed.
  int run(const std::string& arguments) { return shell("'" + program() + "' " + arguments); }

  int shell(const std::string& command) {
    const std::string line =
        "export XDG_DATA_HOME=" + folder + "/data; { " + command + "\n} >" + folder + "/out 2>" + folder + "/err";
    const int status = pclose(popen(line.c_str(), "w"));
    out = formats::read_file(folder + "/out").bytes;
    err = formats::read_file(folder + "/err").bytes;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }

  Json json_of(const std::string& arguments) {
    EXPECT_EQ(run(arguments + " --json"), 0) << err;
    return Json::parse(out);
  }

  std::string write(const std::string& name, const std::string& text) {
    std::ofstream(folder + "/" + name) << text;
    return folder + "/" + name;
  }

  std::string folder = testing::TempDir() + "hexumpire-XXXXXX";
  std::string out;
  std::string err;
};

}  // namespace hexumpire::cli
