// The item file.
#include <fmt/core.h>

#include <charconv>

#include "core/codec.hpp"
#include "core/text.hpp"
#include "games/delve/content_files.hpp"
#include "games/delve/rules/items.hpp"
#include "games/delve/rules/without_nulls.hpp"
#include "games/delve/tag.hpp"

namespace clew::delve {
namespace {

/// Each type's looks, as a stretch of ItemLook, and the one that an item has if it names none.
struct Looks {
  ItemLook first, last, usual;
};

constexpr Each<ItemType, Looks> looks_of{{{ItemLook::cap, ItemLook::crown, ItemLook::kettle},
                                          {ItemLook::tunic, ItemLook::robe, ItemLook::mail},
                                          {ItemLook::mitts, ItemLook::gauntlets, ItemLook::mitts},
                                          {ItemLook::shoes, ItemLook::greaves, ItemLook::boots},
                                          {ItemLook::dagger, ItemLook::mace, ItemLook::sword},
                                          {ItemLook::greatsword, ItemLook::staff, ItemLook::greatsword},
                                          {ItemLook::buckler, ItemLook::tower, ItemLook::kite},
                                          {ItemLook::fang, ItemLook::sun, ItemLook::gem}}};

ItemLook read_look(const Tag& tag, ItemType type) {
  const Looks looks = looks_of[index_of(type)];
  if (!tag.has("look")) return looks.usual;
  const size_t first = index_of(looks.first);
  const std::span names = std::span(names_of<ItemLook>).subspan(first, index_of(looks.last) - first + 1);
  return every<ItemLook>[first + tag.one_of("look", fmt::format("{} look", name_of(type)), names)];
}

int32_t read_tint(const Tag& tag) {
  if (!tag.has("tint")) return untinted;
  const std::string text = tag.text("tint", longest_name);
  const char* end = text.data() + text.size();
  uint32_t colour = 0;
  if (text.size() != 7 || text.front() != '#' || std::from_chars(text.data() + 1, end, colour, 16).ptr != end) {
    tag.refuse(fmt::format("tint is {}; allowed: a colour such as #ffd080", in_quotes(text)));
  }
  return static_cast<int32_t>(colour);
}

Effect read_effect(const content::XmlElement& element, Names& given) {
  const Tag tag(element, {"when", "gives", "amount"});
  given.claim(tag, "element", "effect");
  Effect effect{tag.word<Trigger>("when", "moment"), tag.word<Boon>("gives", "gift")};
  tag.read_optional("amount", effect.amount);
  return effect;
}

ItemKind read_item(const content::XmlElement& element, Names& names) {
  const Tag tag(element, {"name", "type", "labyrinth", "look", "tint"}, {"stat", "effect"});
  ItemKind kind{.name = tag.text("name", longest_name), .type = tag.word<ItemType>("type", "type")};
  names.claim(tag, "name", kind.name);
  tag.read_optional("labyrinth", kind.labyrinth);
  kind.look = read_look(tag, kind.type);
  kind.tint.value = read_tint(tag);
  Names given;
  for (const content::XmlElement& child : element.children) {
    if (child.is("effect")) {
      kind.effect = read_effect(child, given);
      continue;
    }
    const Tag line(child, {"name", "value"});
    const auto stat = line.word<Stat>("name", "stat");
    given.claim(line, "stat", name_of(stat));
    line.read("value", name_of(stat), kind.stats[index_of(stat)]);
  }
  return kind;
}

std::string describe_stats(const Stats& stats) {
  std::vector<std::string> words;
  for (const Stat stat : every<Stat>) {
    const int32_t value = stats[index_of(stat)];
    const bool is_bonus = value > 0 && stat != Stat::armor && stat != Stat::damage;
    if (value != 0) words.push_back(fmt::format("{} {}{}", name_of(stat), is_bonus ? "+" : "", value));
  }
  return words.empty() ? "no stats" : joined(words);
}

}  // namespace

Value read_items(std::string_view bytes) {
  const content::XmlElement root = content::parse_xml(bytes);
  Tag::expect_list(root, "items", "item");
  Names names;
  Value items = Value::list();
  for (const content::XmlElement& element : root.children) items.push(encode(read_item(element, names)));
  return without_nulls(items);
}

std::string describe_items(const Value& items) {
  const auto kinds = decoded<std::vector<ItemKind>>(items);
  std::string text = fmt::format("{} item{}", kinds.size(), kinds.size() == 1 ? "" : "s");
  for (const ItemKind& kind : kinds) {
    text += fmt::format("\n{} ({})", kind.name, name_of(kind.type));
    if (kind.labyrinth != 0) text += fmt::format(", labyrinth {}", kind.labyrinth.value);
    for (const Rarity rarity : every<Rarity>) {
      text += fmt::format("\n  {:<10} {}", name_of(rarity), describe_stats(stats_at(kind, rarity)));
    }
    if (const std::optional<Effect>& effect = kind.effect) {
      text += fmt::format("\n  {:<10} when {}, gives {} {}", "effect", name_of(effect->when), name_of(effect->gives),
                          effect->amount.value);
    }
  }
  return text;
}

}  // namespace clew::delve
