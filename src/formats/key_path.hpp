#pragma once

#include "core/json.hpp"
#include "formats/folder.hpp"

namespace hexumpire::formats {

/// Gives each of these findings that is about a value in one of the folder's TOML files a `path`: the keys and list
/// positions that lead to that value. An editor finds its field by that, however it has laid the file out.
void add_key_paths(Json& findings, const Folder& folder);

}  // namespace hexumpire::formats
