#pragma once

#include "server/serve.hpp"

namespace hexumpire::server {

/// What a double click does: serves the user's own database and opens the front page, or only opens the page if that
/// database is being served already. Throws InputError.
void launch(const play::Catalogue& catalogue, Bundle client, const Console& console);

}  // namespace hexumpire::server
