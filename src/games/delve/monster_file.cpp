// The monster file.
#include <fmt/core.h>

#include "core/codec.hpp"
#include "games/delve/content_files.hpp"
#include "games/delve/rules/species.hpp"
#include "games/delve/rules/without_nulls.hpp"
#include "games/delve/tag.hpp"

namespace clew::delve {
namespace {

constexpr size_t longest_lore = 200;

CLEW_ENUM(MonsterStat, health, strength, agility, block, restless, experience)

void read_stat(const content::XmlElement& element, Species& species, Names& given) {
  const Tag tag(element, {"name", "value"});
  const auto stat = tag.word<MonsterStat>("name", "stat");
  given.claim(tag, "stat", name_of(stat));
  const auto read = [&](auto& number) { tag.read("value", name_of(stat), number); };
  switch (stat) {
    case MonsterStat::health: return read(species.health);
    case MonsterStat::strength: return read(species.strength);
    case MonsterStat::agility: return read(species.agility);
    case MonsterStat::block: return read(species.block);
    case MonsterStat::restless: return read(species.restless);
    case MonsterStat::experience: return read(species.experience);
  }
}

void read_part(const content::XmlElement& element, Species& species, Names& given) {
  const Tag tag(element, {"name", "armor", "attack", "parry", "health"});
  const auto part = tag.word<Part>("name", "part");
  given.claim(tag, "part", name_of(part));
  BodyPart& body = species.body[index_of(part)];
  tag.read_optional("armor", body.armor);
  tag.read_optional("attack", body.attack);
  tag.read_optional("parry", body.parry);
  if (tag.has("health")) tag.read("health", "health", body.health.emplace());
}

std::optional<Move> read_move(const Tag& tag) {
  if (!tag.has("limb") && !tag.has("trick") && !tag.has("odds") && !tag.has("phase")) return std::nullopt;
  Move move{tag.word<Part>("limb", "part")};
  if (tag.has("trick")) move.trick = tag.word<Trick>("trick", "trick");
  tag.read_optional("odds", move.odds);
  tag.read_optional("phase", move.phase);
  return move;
}

void read_region(const Tag& tag, Species& species) {
  species.region = tag.word<Region>("region", "region");
  const int32_t labyrinth = labyrinth_with(*species.region);
  if (tag.has("labyrinth") && species.labyrinth != labyrinth) {
    tag.refuse(fmt::format("the region {} is in labyrinth {}, not {}", name_of(*species.region), labyrinth,
                           species.labyrinth.value));
  }
  species.labyrinth.value = labyrinth;
}

void read_stance(const content::XmlElement& element, Species& species, Names& given) {
  const Tag tag(element, {"name", "strikes", "guards", "force", "limb", "trick", "odds", "phase"});
  if (species.stances.size() == most_stances) tag.refuse(fmt::format("a monster is allowed {} stances", most_stances));
  Stance stance{tag.text("name", longest_name), tag.word<Part>("strikes", "part"), tag.word<Part>("guards", "part")};
  given.claim(tag, "stance", stance.name);
  tag.read_optional("force", stance.force);
  stance.move = read_move(tag);
  species.stances.push_back(std::move(stance));
}

Species read_species(const content::XmlElement& element, Names& names) {
  const Tag tag(element, {"name", "look", "labyrinth", "boss", "knack", "lore", "region"}, {"stat", "part", "stance"});
  Species species{.name = tag.text("name", longest_name), .boss = tag.flag("boss")};
  names.claim(tag, "name", species.name);
  if (tag.has("lore")) species.lore = tag.text("lore", longest_lore);
  if (tag.has("look")) species.look = tag.word<MonsterLook>("look", "look");
  if (tag.has("knack")) species.knack = tag.word<Knack>("knack", "knack");
  tag.read_optional("labyrinth", species.labyrinth);
  if (tag.has("region")) read_region(tag, species);
  Names figures;
  Names stances;
  for (const content::XmlElement& child : element.children) {
    if (child.is("stat")) read_stat(child, species, figures);
    if (child.is("part")) read_part(child, species, figures);
    if (child.is("stance")) read_stance(child, species, stances);
  }
  return species;
}

std::string describe(const Move& move) {
  std::string text = fmt::format(", limb {}, odds {}", name_of(move.limb), move.odds.value);
  if (move.trick != Trick::none) text += fmt::format(", trick {}", name_of(move.trick));
  if (move.phase != 0) text += fmt::format(", phase {}", move.phase.value);
  return text;
}

std::string describe(const Species& it) {
  std::string text = fmt::format("{} ({}{})", it.name, name_of(it.look), it.boss ? ", boss" : "");
  if (it.knack != Knack::none) text += fmt::format(", {}", name_of(it.knack));
  if (it.labyrinth != 0) text += fmt::format(", labyrinth {}", it.labyrinth.value);
  if (it.region) text += fmt::format(", region {}", name_of(*it.region));
  text += fmt::format("\n  health {}, strength {}, agility {}, block {}, restless {}, experience {}", it.health.value,
                      it.strength.value, it.agility.value, it.block.value, it.restless.value, it.experience.value);
  for (const Part part : parts) {
    const BodyPart& body = it.body[index_of(part)];
    text += fmt::format("\n  {:<6} armor {}, attack {}, parry {}", name_of(part), body.armor.value, body.attack.value,
                        body.parry.value);
    if (body.health) text += fmt::format(", health {}", body.health->value);
  }
  for (const Stance& stance : it.stances) {
    text += fmt::format("\n  \"{}\": strikes {}, guards {}, force {}", stance.name, name_of(stance.strikes),
                        name_of(stance.guards), stance.force.value);
    if (stance.move) text += describe(*stance.move);
  }
  return text;
}

}  // namespace

Value read_monsters(std::string_view bytes) {
  const content::XmlElement root = content::parse_xml(bytes);
  Tag::expect_list(root, "monsters", "monster");
  Names names;
  Value monsters = Value::list();
  for (const content::XmlElement& element : root.children) monsters.push(encode(read_species(element, names)));
  return without_nulls(monsters);
}

std::string describe_monsters(const Value& monsters) {
  const auto all = decoded<std::vector<Species>>(monsters);
  std::string text = fmt::format("{} monster{}", all.size(), all.size() == 1 ? "" : "s");
  for (const Species& species : all) text += '\n' + describe(species);
  return text;
}

}  // namespace clew::delve
