#include "server/controls.hpp"

#include "host/rejection.hpp"
#include "host/secrets.hpp"
#include "os/network.hpp"
#include "storage/admin.hpp"

namespace hexumpire::server {

Controls::Controls(const play::Catalogue& catalogue, Setup setup)
    : setup_(std::move(setup)), transfers_(catalogue, setup_.database), file_(OrganiserFile::read(setup_.database)) {
  file_.key = setup_.key;
  // Not the key itself: other users can read the command line of the browser that is opened with it.
  file_.link = setup_.link_start + host::new_token();
  save();
}

Controls::~Controls() {
  file_.link.clear();
  save();
}

bool Controls::save() const try {
  file_.write(setup_.database);
  return true;
} catch (const std::exception& error) {
  setup_.report(error.what());
  return false;
}

OrganiserFile Controls::file() const {
  const std::scoped_lock lock(mutex_);
  return file_;
}

std::optional<std::string> Controls::redeem(const std::string& ticket, std::uint16_t peer_port) {
  if (setup_.opened_port && os::is_another_users_connection(peer_port, *setup_.opened_port)) return std::nullopt;
  const std::scoped_lock lock(mutex_);
  if (host::hash_of(setup_.link_start + ticket) != host::hash_of(file_.link)) return std::nullopt;
  std::string used = std::exchange(file_.link, setup_.link_start + host::new_token());
  if (!save()) file_.link = std::move(used);  // or a second start would open a dead link
  return file_.key;
}

Json Controls::status() const {
  Json status = setup_.notices;
  status["database"] = storage::path_beside(setup_.database, "").string();
  status["phones"] = setup_.phones != nullptr ? setup_.phones->status()
                                              : Json{{"state", "fixed"}, {"address", ""}, {"addresses", Json::array()}};
  return status;
}

PhoneAccess& Controls::phones() const {
  if (setup_.phones != nullptr) return *setup_.phones;
  throw host::Rejection(host::Rejection::Kind::conflict, "set_at_start",
                        "Who can reach this server was set by the command that started it.");
}

void Controls::admit_phones(const std::optional<std::string>& address) {
  const std::scoped_lock lock(mutex_);
  file_.phones_address = phones().admit(address);
  save();
}

void Controls::shut_out_phones() {
  const std::scoped_lock lock(mutex_);
  phones().admit_when_at("");
  file_.phones_address.clear();
  if (save()) return;
  // Or the next start would let them in again.
  std::error_code ignored;
  std::filesystem::remove(OrganiserFile::path_for(setup_.database), ignored);
}

}  // namespace hexumpire::server
