#include "render/gl/program.hpp"

#include <GLES3/gl3.h>

#include "content/assets.hpp"
#include "core/error.hpp"
#include "core/memory.hpp"
#include "core/text.hpp"
#include "render/gl/dialect.hpp"

namespace clew::render {
namespace {

std::string with_includes(std::string_view path) {
  std::string source;
  for (const std::string_view line : split(content::asset(path), '\n')) {
    source += line.starts_with("#include \"") ? with_includes(split(line, '"')[1]) : std::string(line) + '\n';
  }
  return source;
}

GLuint attach(GLuint program, GLenum stage, const std::string& source, std::string& log) {
  const std::string opening = is_gl_es() ? "#version 300 es\nprecision highp float;\n"
                                           "precision highp sampler2DArray;\nprecision highp sampler2DShadow;\n"
                                         : "#version 330 core\n";
  const std::string whole =
      opening + (stage == GL_VERTEX_SHADER ? "#define VERTEX\n#define between out\n" : "#define between in\n") + source;
  const char* text = whole.c_str();
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  std::array<char, 1024> message{};
  glGetShaderInfoLog(shader, message.size(), nullptr, message.data());
  log += message.data();
  glAttachShader(program, shader);
  return shader;
}

}  // namespace

Program::Program(std::string_view path, std::string_view defines) : handle_(Handle::Kind::program) {
  std::string source;
  for (const std::string_view name : split(defines, ' ')) {
    if (!name.empty()) source.append("#define ").append(name).append("\n");
  }
  source += with_includes(path);
  const GLuint id = handle_.id();
  std::string log;
  const std::array shaders{attach(id, GL_VERTEX_SHADER, source, log), attach(id, GL_FRAGMENT_SHADER, source, log)};
  glLinkProgram(id);
  // A driver keeps a shader's parsed source for as long as it is attached.
  for (const GLuint shader : shaders) {
    glDetachShader(id, shader);
    glDeleteShader(shader);
  }
  GLint linked = GL_FALSE;
  glGetProgramiv(id, GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE) {
    std::array<char, 1024> message{};
    glGetProgramInfoLog(id, message.size(), nullptr, message.data());
    throw Error("the shader does not compile: " + log + message.data(), 0, std::string(path));
  }
  use();
  int unit = 0;
  for (const char* sampler : {"picture", "light_grid", "shadow_map", "extra0", "extra1"}) {
    glUniform1i(glGetUniformLocation(id, sampler), unit++);
  }
}

void Program::use() const { glUseProgram(handle_.id()); }

void Program::set(const char* name, std::span<const Vec4> values) const {
  auto found = locations_.find(name);
  if (found == locations_.end()) found = locations_.emplace(name, glGetUniformLocation(handle_.id(), name)).first;
  if (found->second >= 0) glUniform4fv(found->second, static_cast<GLsizei>(values.size()), &values.front().x);
}

void Program::set(const ShaderInputs& inputs) const {
  set("inputs", inputs.values);
  int unit = extra_unit;
  for (const Texture* texture : inputs.textures) {
    if (texture != nullptr) texture->bind(unit);
    ++unit;
  }
}

const Program& Programs::get(std::string_view path, std::string_view defines) {
  const auto [entry, fresh] = programs_.try_emplace(std::string(path).append(" ").append(defines), path, defines);
  compiled_ = compiled_ || fresh;
  return entry->second;
}

void Programs::end_frame() {
  const bool compiled = std::exchange(compiled_, false);
  if (!std::exchange(holds_compiler_, compiled) || compiled) return;
  if (is_gl_es()) glReleaseShaderCompiler();
  trim_heap();
}

}  // namespace clew::render
