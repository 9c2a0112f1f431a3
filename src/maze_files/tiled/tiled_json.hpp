// Reads Tiled's JSON into the tree that its XML would give, so that one reader understands both.
#pragma once

#include <string_view>

#include "content/xml.hpp"

namespace clew::maze_files {

content::XmlElement tmj_as_tmx(std::string_view bytes);

}  // namespace clew::maze_files
