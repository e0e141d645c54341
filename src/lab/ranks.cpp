#include "lab/ranks.hpp"

#include <algorithm>
#include <future>
#include <thread>

#include <fmt/format.h>

#include "core/os.hpp"
#include "formats/json_text.hpp"
#include "lab/packing.hpp"

namespace hexumpire::lab {
namespace {

using namespace std::chrono_literals;

constexpr const char* go_home = "{}";

/// What the hands of one rank share.
class Outpost {
 public:
  Outpost(Post& post, const std::string& version, const play::Catalogue& catalogue, unsigned hands)
      : post_(post), catalogue_(catalogue), signature_{{"version", version}, {"hands", hands}} {}

  void halt() { halted_ = true; }

  void work(int hand) {
    try {
      for (Json said = {{"wants", 1}}; !said.is_null();) said = play(hand, ask(hand, std::move(said)));
    } catch (const Halted&) {
      tell(hand, {{"leaves", true}});
    } catch (const std::exception& fault) {
      tell(hand, {{"leaves", true}, {"fault", fault.what()}});
    }
  }

 private:
  void tell(int hand, Json said) {
    said.update(signature_);
    post_.send({0, hand, formats::json_text(said)});
  }

  Json ask(int hand, Json said) {
    tell(hand, std::move(said));
    for (auto pause = 50us;; pause = std::min(2 * pause, 2000us)) {
      if (const std::optional<Post::Letter> letter = post_.receive(hand)) return Json::parse(letter->text);
      std::this_thread::sleep_for(pause);
    }
  }

  /// Fetched by the first hand that needs it. Null if that hand was sent home instead.
  std::shared_ptr<const Shift> shift_numbered(int hand, int number) {
    const std::lock_guard lock(shift_lock_);
    if (number == shift_number_) return shift_;
    const Json packed = ask(hand, {{"needs_shift", true}});
    if (packed.empty()) return nullptr;
    shift_ = std::make_shared<const Shift>(unpack_shift(packed, catalogue_));
    shift_number_ = number;
    return shift_;
  }

  /// The next letter to send; null when it is time to go home.
  Json play(int hand, const Json& order) {
    const std::shared_ptr<const Shift> shift = order.empty() ? nullptr : shift_numbered(hand, order.at("shift"));
    if (!shift) return nullptr;
    const auto began = std::chrono::steady_clock::now();
    Json games = Json::array();
    for (std::uint64_t place = order.at("begin"); place < order.at("end"); ++place)
      games.push_back(pack(shift->play(place, halted_)));
    // Enough to make the letters cheap, and so few that no hand is left working long after the rest.
    const double pace = std::chrono::duration<double>(200ms) / (std::chrono::steady_clock::now() - began + 1us);
    const auto wants =
        static_cast<std::uint64_t>(std::clamp(static_cast<double>(games.size()) * std::min(pace, 4.0), 1.0, 64.0));
    return {{"begin", order.at("begin")}, {"games", std::move(games)}, {"wants", wants}};
  }

  Post& post_;
  const play::Catalogue& catalogue_;
  Json signature_;
  std::atomic<bool> halted_ = false;
  std::mutex shift_lock_;
  int shift_number_ = 0;
  std::shared_ptr<const Shift> shift_;
};

}  // namespace

Foreman::~Foreman() {
  const auto all_are_home = [&] {
    return std::ssize(hands_at_work_) == post_.ranks() - 1 &&
           std::ranges::all_of(hands_at_work_, [](const auto& rank) { return rank.second == 0; });
  };
  try {
    for (; !all_are_home(); std::this_thread::sleep_for(1ms)) {
      read_letters(nullptr);
      for (const Idler& idler : std::exchange(idle_, {})) {
        post_.send({idler.rank, idler.hand, go_home});
        --hands_at_work_[idler.rank];
      }
    }
  } catch (const std::exception&) {
    std::terminate();  // the launcher then ends the other ranks, which would otherwise wait for ever
  }
}

void Foreman::begin(const Shift& shift) {
  ++shift_number_;
  shift_letter_ = formats::json_text(pack(shift));
}

void Foreman::attend(Roster& roster) {
  read_letters(&roster);
  for (; !idle_.empty(); idle_.pop_front()) {
    const Idler& idler = idle_.front();
    const Stretch places = roster.deal(idler.wants);
    if (places.empty()) return;
    post_.send({idler.rank, idler.hand,
                formats::json_text({{"shift", shift_number_}, {"begin", places.begin}, {"end", places.end}})});
  }
}

void Foreman::read_letters(Roster* roster) {
  while (const std::optional<Post::Letter> letter = post_.receive(std::nullopt)) {
    const Json said = Json::parse(letter->text);
    int& at_work = hands_at_work_.try_emplace(letter->rank, said.at("hands").get<int>()).first->second;
    if (said.contains("leaves")) {
      --at_work;
    } else if (said.contains("needs_shift") && roster != nullptr) {
      post_.send({letter->rank, letter->hand, shift_letter_});
    } else {
      idle_.push_back({letter->rank, letter->hand, said.value("wants", 1U)});
    }
    if (roster != nullptr) take_in(*letter, said, *roster);
  }
}

void Foreman::take_in(const Post::Letter& letter, const Json& said, Roster& roster) {
  const auto fail = [&](const std::string& cause) {
    roster.halt(std::make_exception_ptr(std::runtime_error(fmt::format("rank {}: {}", letter.rank, cause))));
  };
  if (said.at("version") != version_)
    fail(fmt::format("it runs version {}, and rank 0 runs {}", said.at("version").get<std::string>(), version_));
  if (said.contains("fault")) fail(said.at("fault"));
  if (said.contains("leaves")) roster.halt();
  if (!said.contains("games")) return;
  std::uint64_t place = said.at("begin");
  for (const Json& game : said.at("games")) roster.hand_in(place++, unpack_playout(game));
  games_played_ += said.at("games").size();
}

void work_for_foreman(Post& post, const std::string& version, const play::Catalogue& catalogue, unsigned threads,
                      const std::function<bool()>& goes_on) {
  Outpost outpost(post, version, catalogue, threads);
  std::vector<std::future<void>> hands;
  hands.reserve(threads);
  for (int hand = 0; hand < static_cast<int>(threads); ++hand)
    hands.push_back(std::async(std::launch::async, &Outpost::work, &outpost, hand));
  for (std::future<void>& hand : hands) {
    while (hand.wait_for(100ms) == std::future_status::timeout) {
      if (!goes_on()) outpost.halt();
    }
    hand.get();
  }
}

unsigned threads_of_a_rank(const Post& post) {
  const auto ranks = static_cast<unsigned>(post.ranks_on_this_machine());
  return std::clamp((std::thread::hardware_concurrency() + ranks - 1) / ranks, 1U, os::usable_cores());
}

}  // namespace hexumpire::lab
