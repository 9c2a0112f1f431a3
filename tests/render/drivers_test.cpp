// What one driver forgives and another does not.
#include <gtest/gtest.h>

#include <regex>

#include "content/assets.hpp"
#include "platform/headless/headless.hpp"
#include "render/graphics.hpp"

namespace clew::render {
namespace {

TEST(Drivers, AnEnlargedLetterShowsNothingElseThatIsInItsTexture) {
  const Pixels size(128);
  const platform::Headless platform({size.x, size.y});
  Graphics graphics;
  const auto drawn_over = [&](Texel rubbish) {
    Glyphs glyphs;
    const_cast<Texture&>(glyphs.texture()).update({}, Image::filled(Pixels(64), rubbish));
    const Glyph* glyph = glyphs.glyph(Typeface::plain, U'H', 20, 0);
    glyphs.upload();
    graphics.draw_screen(size, [&] {
      graphics.canvas().fill(graphics.canvas().bounds(), rgb(0));
      graphics.canvas().picture({&glyphs.texture(), glyph->source}, graphics.canvas().bounds());
    });
    return Graphics::read_screen(size);
  };
  EXPECT_TRUE(drawn_over(Texel(255)) == drawn_over(Texel(0)));
}

TEST(Drivers, NoShaderHasAFlatVaryingOrASmoothstepThatRunsBackwards) {
  const std::regex edges(R"(smoothstep\((-?[\d.]+), (-?[\d.]+),)");
  for (const std::string& path : content::list_assets("", ".glsl")) {
    const std::string source(content::asset(path));
    EXPECT_EQ(source.find("\nflat "), std::string::npos) << path;
    for (std::sregex_iterator call(source.begin(), source.end(), edges); call != std::sregex_iterator(); ++call)
      EXPECT_LT(std::stod((*call)[1]), std::stod((*call)[2])) << path;
  }
}

}  // namespace
}  // namespace clew::render
