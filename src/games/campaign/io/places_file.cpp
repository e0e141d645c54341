// C26: a map of places as a scenario's file writes it.

#include <cmath>
#include <set>

#include <fmt/format.h>

#include "formats/image.hpp"
#include "formats/slug.hpp"
#include "games/campaign/io/map_file.hpp"
#include "games/campaign/io/names.hpp"

namespace hexumpire::campaign {
namespace {

using formats::Node;

/// So that the longest march fits in an action.
constexpr std::size_t longest_place_id = 200;

int read_coordinate(const Node& node) {
  if (node.kind != Node::Kind::real) return node.integer(-farthest_point, farthest_point);
  const double value = real_in(node.written).value_or(0);
  if (std::isnan(value) || std::abs(value) > farthest_point)
    node.fail(fmt::format("{} must be from -{} to {}", in_quotes(node.key), farthest_point, farthest_point));
  return static_cast<int>(std::lround(value));
}

Point read_point(const Node& node) {
  if (node.kind != Node::Kind::list || node.items().size() != 2)
    node.fail("a point is two numbers, across and then down, like [80, 120]", "C26");
  const int across = read_coordinate(node.items()[0]);
  return {across, read_coordinate(node.items()[1])};
}

Route read_route(const Map& map, const Node& node, Findings& findings) {
  node.allow_only({"between", "kind", "one_way"}, findings);
  Route route;
  findings.attempt([&] { route.one_way = node.flag_or("one_way", false); });
  findings.attempt([&] {
    const Node* named = node.find("kind");
    if (named == nullptr) return;
    const KindOfLink* rules = find_by(map.kinds, &KindOfLink::id, formats::slug_of(named->text()));
    if (rules == nullptr)
      named->fail(unknown_word("kind of link", named->text(), play::mapped(map.kinds, &KindOfLink::id)), "C26");
    route.kind = static_cast<LinkKind>(rules - map.kinds.data());
  });
  const Node& between = node.at("between");
  if (between.kind != Node::Kind::list || between.items().size() != 2)
    between.fail(R"(a link is between two places, like ["Ashby", "The Mill"])", "C26");
  const bool has_start = findings.attempt([&] { route.from = read_place(map, between.items()[0]); });
  route.to = read_place(map, between.items()[1]);
  if (has_start && route.from == route.to) {
    findings.error(node.place,
                   fmt::format("a link cannot join {} to itself", in_quotes(map.sites[index(route.to)].name)), "C26",
                   {map.name(route.to)});
  }
  return route;
}

const Node* picture_path(const Node& file) {
  const Node* table = file.find("map");
  return table == nullptr || table->kind != Node::Kind::table ? nullptr : table->find("picture");
}

/// For play::file_named(), which says where a picture was named.
struct ImageReader {
  const formats::Folder& folder;
  formats::Image image;

  formats::File read(const std::string& path) {
    formats::File file = folder.read(path);
    image = formats::measure_image(file.bytes);
    return file;
  }
};

}  // namespace

void read_place_of_its_own(Map& map, Site& site, const Node& node, Findings& findings) {
  site.hex = static_cast<Hex>(map.sites.size());
  findings.attempt([&] {
    if (const Node* terrain = node.find("terrain"))
      map.land[site.hex] = static_cast<Landscape>(terrain->choice("terrain", names_for(Landscape{})));
  });
  findings.attempt([&] {
    if (const Node* at = node.find("at")) site.at = read_point(*at);
  });
  findings.attempt([&] {
    const Node* area = node.find("area");
    if (area == nullptr) return;
    if (area->items().size() < 3 || area->items().size() > most_corners)
      area->fail(fmt::format("an area has 3 to {} corners", most_corners), "C26");
    site.area = play::mapped(area->items(), read_point);
  });
  const Node& name = node.at("name");
  site.name = read_name(name);
  site.id = formats::slug_of(site.name);
  if (site.id.empty()) name.fail("a place's name needs a letter or a digit", "C26");
  if (site.id.size() > longest_place_id)
    name.fail(fmt::format("a place's name may have at most {} bytes", longest_place_id), "C26");
  if (const auto [other, is_new] = map.by_id.emplace(site.id, site.hex); !is_new) {
    const std::string& first = map.sites[index(other->second)].name;
    findings.error(name.place,
                   first == site.name ? "two places have the name " + in_quotes(first)
                                      : fmt::format("{} and {} would both be {} in orders, so rename one of them",
                                                    in_quotes(first), in_quotes(site.name), in_quotes(site.id)),
                   "C26", {site.id});
  }
}

void read_routes(Map& map, const Node& table, Findings& findings) {
  std::set<std::tuple<Hex, Hex, LinkKind>> ways;
  table.read_items("links", findings, [&](const Node& node) {
    if (table.at("links").items().size() > most_routes)
      table.at("links").fail(fmt::format("a map may have at most {} links", most_routes));
    Route route;
    if (!findings.attempt([&] { route = read_route(map, node, findings); })) return;
    const bool leads_there = ways.emplace(route.from, route.to, route.kind).second;
    const bool leads_back = !route.one_way && ways.emplace(route.to, route.from, route.kind).second;
    if (!leads_there || (!route.one_way && !leads_back)) {
      findings.note(
          node.place,
          fmt::format("the {} link between {} and {} is listed twice, and counts once", map.kinds[index(route.kind)].id,
                      in_quotes(map.sites[index(route.from)].name), in_quotes(map.sites[index(route.to)].name)),
          "C26", {map.name(route.from), map.name(route.to)});
    }
    // Only what is new of it is kept.
    if (!leads_there) std::swap(route.from, route.to);
    route.one_way = leads_there != leads_back;
    if (leads_there || leads_back) map.routes.push_back(route);
  });
}

void read_map_picture(Map& map, const Node& file, const formats::Folder& folder, Findings& findings) {
  const Node* path = picture_path(file);
  if (path == nullptr) return;
  ImageReader reader{folder};
  const std::string bytes = play::file_named(reader, *path).bytes;
  const formats::Image& image = reader.image;
  map.picture = std::make_shared<const MapPicture>(MapPicture{data_url(image, bytes), image.width, image.height});
  if (findings.has_errors()) return;
  for (const Site& site : map.sites) {
    const Point at = site.at.value_or(Point{});
    if (at.x >= 0 && at.y >= 0 && at.x <= image.width && at.y <= image.height) continue;
    findings.note(file.at("site").items()[index(site.hex)].place,
                  fmt::format("{} is at [{}, {}], outside the picture, which is {} by {} pixels", in_quotes(site.name),
                              at.x, at.y, image.width, image.height),
                  "C26", {site.id});
  }
}

Json draft_pictures(const Node& file, const formats::Folder& folder) {
  Json pictures = Json::object();
  // What is wrong with it is told when the scenario is read.
  Findings discarded;
  discarded.attempt([&] {
    const Node* path = picture_path(file);
    if (path == nullptr) return;
    const std::string bytes = ImageReader{folder}.read(path->text()).bytes;
    pictures[path->text()]["base64"] = formats::in_base64(bytes);
  });
  return pictures;
}

}  // namespace hexumpire::campaign
