#include "games/chests/view/depths.hpp"

namespace clew::chests {
namespace {

using enum Stone;

// No wall is yellow, which is kept for the exit.
constexpr std::array<Depth, 5> depths{{
    {.name = "undercroft",
     .quarters = {{{ashlar, "", {0xada899, 0x998570, 0.08F}, {0xadada8, 0x8a7d73, 0.25F}},
                   {brick, "", {0xe06b4f, 0x94807a, 0.1F}, {0xb86b54, 0x7a6b6b, 0.2F}},
                   {slate, "", {0x5c9eff, 0x6b94d1, 0.4F}, {0x7ab8ff, 0x6673ad, 0.6F}},
                   {rubble, "", {0xb8c2bd, 0x5ca33d, 0.3F}, {0xadb8b3, 0x5c9e42, 0.5F}}}},
     .air = 0x1c2440,
     .joints = 0,
     .motes = {0xffc690, 0.011F, 0.035F},
     .litter = {"stones", "bones", "chain", "web"}},
    {.name = "catacombs",
     .quarters = {{{rubble, "ossuary", {0xdcdcd2, 0x6e6a78, 0.15F}, {0x9a98a4, 0x4c4858, 0.3F}},
                   {ashlar, "carved", {0xc89a80, 0x20b4e6, 0.08F}, {0xb4968c, 0x786464, 0.25F}},
                   {slate, "", {0xa078f0, 0x7c70b4, 0.35F}, {0xa48ce6, 0x5c5496, 0.6F}},
                   {brick, "", {0x64a0a8, 0x98a8b4, 0.15F}, {0x648c94, 0x546470, 0.2F}}}},
     .air = 0x2a2048,
     .joints = 0,
     .motes = {0xd8c8ff, 0.011F, 0.02F},
     .litter = {"urns", "bones", "urns", "web"}},
    {.name = "cistern",
     .quarters = {{{ashlar, "glazed", {0x18b4e6, 0xc8dcf0, 0.9F}, {0x78b4c8, 0x48788c, 1}},
                   {rubble, "", {0x78b48c, 0x28b450, 0.6F}, {0x78a094, 0x289650, 1}},
                   {brick, "", {0xc88c8c, 0x48a070, 0.5F}, {0x9c7c80, 0x38785c, 1}},
                   {slate, "basalt", {0x7888b4, 0x489ca0, 0.7F}, {0x7890c0, 0x3c6478, 1}}}},
     .air = 0x103c44,
     .joints = 0x0c6a58,
     .motes = {0x70ffc8, 0.016F, -0.03F},
     .litter = {"ivy", "ferns", "ivy", "stones"}},
    {.name = "icehouse",
     .quarters = {{{slate, "basalt", {0x58ccff, 0xb4f0ff, 1}, {0xa0dcff, 0x6ca0e6, 1}},
                   {rubble, "", {0x7898a8, 0xd8ffff, 0.5F}, {0x94a8cc, 0xe6ffff, 0.6F}},
                   {ashlar, "carved", {0x9cc8ff, 0x2060ff, 0.5F}, {0xa8d0ff, 0x7ca4dc, 0.8F}},
                   {brick, "", {0xa05a78, 0xd2f0ff, 0.4F}, {0x8c6c8c, 0xd2f0ff, 0.6F}}}},
     .air = 0x284470,
     .joints = 0x1c4470,
     .motes = {0xe0f4ff, 0.02F, 0.13F},
     .litter = {"icicles", "icicles", "icicles", "chain"}},
    {.name = "furnace",
     .quarters = {{{slate, "basalt", {0x64708c, 0x8c7878, 0.6F}, {0x707890, 0x504858, 0.5F}},
                   {brick, "glazed", {0xd23c3c, 0xa0a0b0, 0.8F}, {0x8c5050, 0x504448, 0.3F}},
                   {rubble, "ossuary", {0xb4b0b4, 0x584850, 0.1F}, {0x787480, 0x483c40, 0.2F}},
                   {ashlar, "", {0x9c6ca0, 0x70507c, 0.2F}, {0x846c90, 0x544460, 0.3F}}}},
     .air = 0x503040,
     .joints = 0xe63808,
     .motes = {0xff7030, 0.015F, -0.2F},
     .litter = {"coals", "chain", "coals", "bones"}},
}};

}  // namespace

const Depth& depth_of(int32_t level) { return depths[(level - 1) % depths.size()]; }

}  // namespace clew::chests
