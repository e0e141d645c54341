#include "formats/folder.hpp"

#include <fstream>

#include <gtest/gtest.h>

#include "core/complaint.hpp"
#include "formats/upload.hpp"
#include "formats/zipped.hpp"

namespace hexumpire::formats {
namespace {

Files uploaded(const std::vector<Packed>& entries) { return unpack_upload({{"mine.zip", zipped(entries)}}); }
std::string complaint_about(const std::vector<Packed>& entries) {
  return complaint_of([&] { uploaded(entries); });
}

TEST(Folder, ReadsOnlyInsideItself) {
  static constexpr std::array<BundledFile, 2> files = {{{"one/armies/a.csv", "mine"}, {"one-more/b.csv", "theirs"}}};
  const Folder folder(Bundle{files}, "one");
  EXPECT_EQ(folder.paths(), std::vector<std::string>{"armies/a.csv"});
  EXPECT_EQ(folder.read(".\\armies\\a.csv").bytes, "mine");
  EXPECT_EQ(folder.read("maps/../armies//a.csv").name, "one/armies/a.csv");
  EXPECT_EQ(complaint_of([&] { return folder.read("b.csv"); }), "one/b.csv: there is no such file; use armies/a.csv");
  for (const std::string path : {"../one-more/b.csv", "armies/../../one/armies/a.csv", "/one/armies/a.csv", "..\\b.csv",
                                 "C:\\b.csv", "c:b.csv", "./C:/b.csv", "\\\\host\\b.csv", "."}) {
    EXPECT_EQ(complaint_of([&] { return folder.read(path); }),
              path + ": a scenario may only name files inside its own folder");
  }
}

TEST(Folder, FindsANameInAnyCaseAndOffersTheNearest) {
  const Folder folder(Files{{"Armies/Élite.CSV", "1"}, {"map.toml", "2"}, {"a.csv", "3"}, {"A.csv", "4"}});
  EXPECT_EQ(folder.read("armies/e\u0301lite.csv").name, "Armies/Élite.CSV");
  EXPECT_EQ(folder.read("A.csv").bytes, "4");
  expect_complaints([&](const std::string& path) { return folder.read(path); },
                    {{"mpa.toml", R"(mpa.toml: there is no such file; did you mean "map.toml"?)"},
                     {"maps/old/map.toml", "maps/old/map.toml: there is no such file; use map.toml"},
                     {"a.CSV", "a.CSV: there is no such file; did you mean"},
                     {std::string("map.toml\0x", 10), "a file's name cannot hold"}});
}

TEST(Folder, OnDiskFollowsALinkOnlyWhileItStaysInside) {
  namespace fs = std::filesystem;
  std::string top = (fs::temp_directory_path() / "hexumpire-XXXXXX").string();
  ASSERT_NE(mkdtemp(top.data()), nullptr);
  const fs::path root = top + "/mine";
  fs::create_directories(root / "Armies");
  std::ofstream(root / "Armies/Guards.csv") << "mine";
  std::ofstream(top + "/mine.csv") << "theirs";
  fs::create_symlink("Armies/Guards.csv", root / "same.csv");
  fs::create_symlink("../mine.csv", root / "out.csv");
  fs::create_directory_symlink("..", root / "up");
  fs::create_directory_symlink("mine", top + "/alias");

  const Folder folder(top + "/alias/");
  EXPECT_EQ(folder.read("armies\\guards.csv").bytes, "mine");
  EXPECT_EQ(folder.read("same.csv").bytes, "mine");
  const auto said = [&](const std::string& path) { return complaint_of([&] { return folder.read(path); }); };
  EXPECT_EQ(said("out.csv"), top + "/alias/out.csv: this is a link that leads out of the scenario's folder");
  EXPECT_EQ(said("up/mine.csv"), top + "/alias/up: this is a link that leads out of the scenario's folder");
  EXPECT_TRUE(said("Armies/gaurds.csv").ends_with(R"(there is no such file; did you mean "Guards.csv"?)"));
  fs::remove_all(top);
}

TEST(Upload, IsTheSameHoweverItWasPacked) {
  const Files plain = {{"scenario.toml", "s"}, {"armies/é.csv", "a"}, {"empty.csv", ""}};
  // Explorer names files in the old code page of DOS.
  EXPECT_EQ(uploaded({{"scenario.toml", "s"}, {"armies/\x82.csv", "a"}, {"empty.csv", "", 0}, {"Thumbs.db", "t"}}),
            plain);
  EXPECT_EQ(uploaded({{"My game/"},
                      {"My game/scenario.toml", "s"},
                      {"My game/empty.csv"},
                      {"My game/.DS_Store", "d"},
                      {"My game/armies/e\u0301.csv", "a"},
                      {"__MACOSX/My game/._scenario.toml", "x"}}),
            plain);
  EXPECT_EQ(uploaded({{"/"},
                      {"a\\b\\armies\\"},
                      {"a\\b\\scenario.toml", "s", 0},
                      {"a\\b\\empty.csv"},
                      {"a\\b\\armies\\é.csv", "a", Z_DEFLATED, 0x800}}),
            plain);
  EXPECT_EQ(unpack_upload({{"g/scenario.toml", "s"},
                           {"./g\\armies/é.csv", "a"},
                           {"g/empty.csv", ""},
                           {"g/armies/~$é.xlsx", "lock"},
                           {"g/.git/HEAD", "h"},
                           {"photo.JPG", "p"}}),
            plain);
  EXPECT_EQ(unpack_upload({{"maps/a.tmx", "m"}, {"maps2/a.tsx", "t"}}),
            (Files{{"maps/a.tmx", "m"}, {"maps2/a.tsx", "t"}}));
  EXPECT_EQ(uploaded({}), Files{});
}

TEST(Upload, LeavesAWorkbookWhole) {
  const std::string book = zipped({{"[Content_Types].xml", "<Types/>"}, {"xl/workbook.xml", "<workbook/>"}});
  EXPECT_EQ(unpack_upload({{"lists/army.xlsx", book}}), (Files{{"army.xlsx", book}}));
}

TEST(Upload, CannotNameAFileOutsideItself) {
  for (const std::string path :
       {"../a.csv", "b/../../a.csv", "..\\a.csv", "/a.csv", "\\a.csv", "D:\\a.csv", "../a.png"}) {
    const std::string refusal = path + ": a scenario may only name files inside its own folder";
    EXPECT_EQ(complaint_about({{path, "x"}}), refusal);
    EXPECT_EQ(complaint_of([&] { unpack_upload({{path, "x"}, {"b.csv", "y"}}); }), refusal);
  }
  EXPECT_EQ(complaint_about({{.name = "a.csv", .bytes = "../b.csv", .mode = 0120777}}),
            R"(mine.zip: "a.csv" is a link; put the file itself in the zip)");
  EXPECT_EQ(complaint_about({{"a/b.csv", "1"}, {"a\\b.csv", "2"}}), "a/b.csv: two different files have this name");
}

TEST(Upload, IsCappedBeforeItIsUnpacked) {
  constexpr std::uint32_t four_mib = 4U << 20U;
  // None of these holds what it declares, so unpacking any would show it as damaged.
  const auto declaring = [](int count, std::uint32_t size, const std::string& ending) {
    std::vector<Packed> entries;
    while (count-- > 0)
      entries.push_back({.name = std::to_string(count) + ending, .bytes = "xx", .method = 0, .declared_size = size});
    return complaint_about(entries);
  };
  EXPECT_EQ(declaring(1, four_mib + 1, ".csv"), R"(mine.zip: "0.csv" is larger than 4 MiB)");
  EXPECT_EQ(declaring(5, four_mib, ".csv"), "mine.zip: the files may have at most 16 MiB between them");
  EXPECT_EQ(declaring(501, 1, ".csv"), "mine.zip: there may be at most 500 files");
  EXPECT_EQ(declaring(10'001, 1, ".png"), "mine.zip: a zip may have at most 10,000 entries");
  EXPECT_EQ(declaring(501, 10 * four_mib, ".pdf"), "accepted");
  const std::string big(four_mib + 1, ' ');
  EXPECT_EQ(complaint_of([&] { unpack_upload({{"a.csv", big}}); }), R"("a.csv" is larger than 4 MiB)");
}

TEST(Upload, ABrokenOrLockedZipIsNamedAsSuch) {
  for (const std::uint32_t size : {0U, 10U, 99'999U, 100'001U}) {
    EXPECT_EQ(complaint_about({{.name = "a.csv", .bytes = std::string(100'000, ' '), .declared_size = size}}),
              R"(mine.zip: "a.csv" is damaged)");
  }
  EXPECT_EQ(complaint_about({{.name = "a.csv", .bytes = "secret", .flags = 1}}),
            "mine.zip: this zip is encrypted; make it again without a password");
  EXPECT_EQ(complaint_about({{.name = "a.csv", .bytes = "x", .method = 98}}),
            R"(mine.zip: "a.csv" is packed in an unusual way; make the zip again with the method Deflate)");
  std::string zip = zipped({{"a.csv", "Guard,4", 0}});
  const auto read = [](const std::string& bytes) { unzip({"mine.zip", bytes}); };
  expect_complaints(read, {{zip.substr(0, 60), "mine.zip: this file is damaged, or has been cut short"}});
  zip[zip.find("Guard,4") + 6] = '5';
  expect_complaints(read, {{zip, R"(mine.zip: "a.csv" is damaged)"}});
}

}  // namespace
}  // namespace hexumpire::formats
