// Points for the places that a scenario gives none. Pairs of places are drawn at random, and each is nudged towards
// lying as far apart as the links between them: at first all the way, and later only if they are near. It counts in
// whole numbers, so every machine makes the same map.

#include <cmath>

#include "core/rng.hpp"
#include "games/campaign/io/map_file.hpp"

namespace hexumpire::campaign {
namespace {

class Layout {
 public:
  explicit Layout(Map& map) : map_(map), count_(map.sites.size()) {
    for (const Site& site : map.sites) {
      if (site.at) pinned_.push_back(spots_.size());
      spots_.push_back(site.at ? Spot{site.at->x * fine, site.at->y * fine} : Spot{});
    }
  }

  void run() {
    if (pinned_.size() == count_) return;
    count_links();
    find_link_length();
    scatter();
    // The pull falls from that which moves the farthest pair all the way.
    for (Wide pull = Wide{farthest_} * farthest_ * whole; pull > whole / 32; pull = pull * 3 / 4) relax(pull);
    for (int round = 0; round < 20 && spread(); ++round) {
    }
    if (pinned_.empty()) {
      turn_level();
      fit_to_page();
    }
    write_points();
  }

 private:
  using Wide = std::int64_t;
  struct Spot {
    Wide x = 0;
    Wide y = 0;
  };
  static constexpr Wide fine = 64;  ///< to a pixel
  static constexpr Wide whole = 1024;
  static constexpr Wide margin = 80 * fine;

  /// A square root is exact on every machine.
  static Wide distance(Spot one, Spot another) {
    const Wide square = (one.x - another.x) * (one.x - another.x) + (one.y - another.y) * (one.y - another.y);
    return static_cast<Wide>(std::sqrt(static_cast<double>(square)));
  }
  [[nodiscard]] bool is_free(std::size_t place) const { return !map_.sites[place].at; }
  std::int16_t& links_between(std::size_t one, std::size_t another) { return links_[one * count_ + another]; }

  /// Either way along a link. Places that no links join are taken to be a little farther apart than any that are.
  void count_links() {
    links_.assign(count_ * count_, -1);
    for (std::size_t start = 0; start < count_; ++start) {
      std::vector<Hex> open = {static_cast<Hex>(start)};
      links_between(start, start) = 0;
      for (std::size_t next = 0; next < open.size(); ++next) {
        const Hex here = open[next];
        const int steps = links_between(start, index(here)) + 1;
        farthest_ = std::max(farthest_, steps);
        for (const Links* ways : {&map_.links[here], &map_.links_in[here]}) {
          for (const Link link : *ways) {
            if (links_between(start, index(link.to)) >= 0) continue;
            links_between(start, index(link.to)) = static_cast<std::int16_t>(steps);
            open.push_back(link.to);
          }
        }
      }
    }
    std::ranges::replace(links_, std::int16_t{-1}, static_cast<std::int16_t>(farthest_));
  }

  /// As the places that have points suggest.
  void find_link_length() {
    Wide length = 0;
    Wide links = 0;
    for (const std::size_t one : pinned_) {
      for (const std::size_t another : pinned_) {
        length += distance(spots_[one], spots_[another]);
        links += links_between(one, another);
      }
    }
    if (length > 0) {
      link_ = std::max(length / links, 4 * fine);
    } else if (map_.picture != nullptr && !pinned_.empty()) {
      link_ = std::max(std::min(map_.picture->width, map_.picture->height) * fine / (farthest_ + 1), 4 * fine);
    }
    // A long chain must not run off the edge of the world.
    link_ = std::min(link_, farthest_point * fine / farthest_);
  }

  void scatter() {
    const Spot middle = pinned_.empty() ? Spot{} : spots_[pinned_[0]];
    const auto near = [&](Wide value) { return value + static_cast<Wide>(rng_.below(2 * whole)) * link_ / whole; };
    for (std::size_t place = 0; place < count_; ++place) {
      if (!is_free(place)) continue;
      spots_[place].x = near(middle.x - link_);
      spots_[place].y = near(middle.y - link_);
    }
  }

  /// Makes up that share of the difference between how far apart they are and `wanted`.
  void nudge(std::size_t one, std::size_t another, Wide wanted, Wide share) {
    const Wide movers = (is_free(one) ? 1 : 0) + (is_free(another) ? 1 : 0);
    if (movers == 0) return;
    Spot& first = spots_[one];
    Spot& second = spots_[another];
    if (distance(first, second) == 0) ++(is_free(one) ? first : second).x;
    const Wide apart = distance(first, second);
    const Wide shift = (apart - wanted) * share / (whole * movers);
    const Spot step{(second.x - first.x) * shift / apart, (second.y - first.y) * shift / apart};
    if (is_free(one)) first = {first.x + step.x, first.y + step.y};
    if (is_free(another)) second = {second.x - step.x, second.y - step.y};
  }

  void relax(Wide pull) {
    const auto draw_together = [&](std::size_t one, std::size_t another) {
      const Wide links = links_between(one, another);
      if (links > 0) nudge(one, another, links * link_, std::min(whole, pull / (links * links)));
    };
    for (std::size_t left = count_ * std::min<std::size_t>(count_, 40); left > 0; --left) {
      const std::size_t one = rng_.below(count_);
      draw_together(one, rng_.below(count_));
    }
    for (const Route& route : map_.routes) draw_together(index(route.from), index(route.to));
  }

  /// Parts those whose names would overlap. False if there were none.
  bool spread() {
    const Wide least = link_ * 3 / 5;
    bool any = false;
    for (std::size_t one = 0; one < count_; ++one) {
      const Spot* here = &spots_[one];
      for (std::size_t another = 0; another < one; ++another) {
        const Spot* there = here - (one - another);
        if (there->x > here->x + least || there->x < here->x - least || distance(*here, *there) >= least) continue;
        nudge(one, another, least + least / 8, whole);
        any = any || is_free(one) || is_free(another);
      }
    }
    return any;
  }

  /// Screens and pictures are wider than they are high, so it is turned to the least height.
  void turn_level() {
    const auto turned = [](Spot spot, Spot axis) {
      const Wide length = distance({}, axis);
      return Spot{(spot.x * axis.x + spot.y * axis.y) / length, (spot.y * axis.x - spot.x * axis.y) / length};
    };
    const auto height = [&](Spot axis) {
      const auto down = [&](Spot spot) { return turned(spot, axis).y; };
      return down(std::ranges::max(spots_, {}, down)) - down(std::ranges::min(spots_, {}, down));
    };
    std::vector<Spot> axes;
    for (Wide along = -whole; along < whole; along += whole / 16) axes.push_back({along, whole - std::abs(along)});
    const Spot best = std::ranges::min(axes, {}, height);
    for (Spot& spot : spots_) spot = turned(spot, best);
  }

  void fit_to_page() {
    for (Wide Spot::* const along : {&Spot::x, &Spot::y}) {
      const Wide least = std::ranges::min(spots_, {}, along).*along;
      const Wide extent = std::ranges::max(spots_, {}, along).*along - least;
      const MapPicture* picture = map_.picture.get();
      const Wide side = picture == nullptr ? 0 : (along == &Spot::x ? picture->width : picture->height) * fine;
      for (Spot& spot : spots_) {
        const Wide offset = spot.*along - least;
        spot.*along = picture == nullptr ? margin + offset
                      : extent == 0      ? side / 2
                                         : side / 10 + offset * (side * 8 / 10) / extent;
      }
    }
  }

  void write_points() {
    const MapPicture* picture = map_.picture.get();
    const auto within = [&](Wide value, int side) {
      return static_cast<int>(side == 0 ? std::clamp<Wide>(value / fine, -farthest_point, farthest_point)
                                        : std::clamp<Wide>(value / fine, side / 20, side - side / 20));
    };
    for (std::size_t place = 0; place < count_; ++place) {
      if (!is_free(place)) continue;
      map_.sites[place].at = Point{within(spots_[place].x, picture == nullptr ? 0 : picture->width),
                                   within(spots_[place].y, picture == nullptr ? 0 : picture->height)};
    }
  }

  Map& map_;
  std::size_t count_;
  std::vector<Spot> spots_;
  std::vector<std::size_t> pinned_;
  std::vector<std::int16_t> links_;
  int farthest_ = 1;  ///< in links, and one more
  Wide link_ = 150 * fine;
  Rng rng_{1};
};

/// A place with an outline is drawn amid its corners.
void centre_in_area(Site& site) {
  Point sum;
  for (const Point corner : site.area) sum = {sum.x + corner.x, sum.y + corner.y};
  const int corners = static_cast<int>(site.area.size());
  if (!site.at && corners > 0) site.at = Point{sum.x / corners, sum.y / corners};
}

}  // namespace

void lay_out(Map& map) {
  for (Site& site : map.sites) centre_in_area(site);
  Layout(map).run();
}

}  // namespace hexumpire::campaign
