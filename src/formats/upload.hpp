#pragma once

#include "formats/folder.hpp"

namespace hexumpire::formats {

/// Its files, less clutter, and less the pictures that no scenario among them names. Throws InputError for a zip that
/// is damaged, encrypted or too big, or that holds a link or a path that leads outside.
Files unzip(const File& zip);
/// What an upload means: a lone zip is unpacked, paths are made plain, clutter is dropped, and so are the folders that
/// wrap all the rest. Throws InputError, as unzip() does.
Files unpack_upload(Files upload);

}  // namespace hexumpire::formats
