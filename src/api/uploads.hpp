#pragma once

// Files in a request's body, as docs/api.md has them. Whatever is wrong throws a "malformed" Rejection that names it.

#include "api/body.hpp"
#include "play/catalogue.hpp"

namespace hexumpire::api {

formats::Files upload_in(const Body& body, const char* name);
/// `scenario`.
play::Source source_in(const Body& body);
/// `list`, `file` and `name`.
play::ArmyList army_list_in(const Body& body);
/// `armies`, if it is there.
std::map<std::string, play::ArmyList> army_lists_in(const Body& body);

}  // namespace hexumpire::api
