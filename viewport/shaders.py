"""The view's GLSL, in the dialect that OpenGL 2.1 and OpenGL ES 2 share. `raster.py` mirrors the lighting."""

from functools import cache

from viewport.plan import FILL_LIGHT, HIGHLIGHT, KEY_LIGHT

# Every fragment shader starts with this.
PRECISION = """
#ifdef GL_ES
precision highp float;
#endif
"""

_SOLID_VERTEX = """
uniform mat4 u_clip, u_model_view;
uniform mat3 u_normal;
uniform vec4 u_plane, u_colour;
attribute vec3 a_position, a_normal;
attribute vec4 a_colour;
varying vec4 v_normal, v_colour;
#ifdef TEXTURED
attribute vec2 a_uv;
varying vec2 v_uv;
#endif
void main() {
#ifdef TEXTURED
    v_uv = a_uv;
#endif
    vec4 seen = u_model_view * vec4(a_position, 1.0);
    v_normal = vec4(normalize(u_normal * a_normal), dot(u_plane, seen));
    v_colour = a_colour * u_colour;
    gl_Position = u_clip * seen;
}
"""

# u_look: lit, glowing, translucent.
_SOLID_FRAGMENT = f"""
uniform vec3 u_look;
varying vec4 v_normal, v_colour;
#ifdef TEXTURED
uniform sampler2D u_texture;
varying vec2 v_uv;
#endif
void main() {{
    vec4 colour = v_colour;
#ifdef TEXTURED
    vec4 texel = texture2D(u_texture, v_uv);
#ifdef CUTOUT
    if (texel.a < 0.5) discard;
    texel.a = 1.0;
#endif
    colour *= texel;
#endif
#ifdef CUT
    if (v_normal.w > 0.0) discard;
#endif
    vec3 n = normalize(v_normal.xyz) * (gl_FrontFacing ? 1.0 : -1.0);
    float key = max(dot(n, vec3{KEY_LIGHT}), 0.0), fill = max(dot(n, vec3{FILL_LIGHT}), 0.0);
    float shine = max(dot(n, vec3{HIGHLIGHT}), 0.0), edge = 1.0 - abs(n.z);
    shine *= shine; shine *= shine; shine *= shine;
    float gloss = shine * shine; gloss *= gloss; gloss *= gloss;
    edge *= edge;
    float shade = mix(0.42 + 0.08 * n.y + 0.52 * key + 0.2 * fill, 1.0, 0.25 * u_look.y);
    vec3 lit = colour.rgb * shade + 0.06 * shine + 0.14 * gloss + 0.1 * edge * edge;
    float opacity = mix(colour.a, min(colour.a * (0.7 + 1.6 * edge), 1.0), u_look.z * u_look.x);
    gl_FragColor = vec4(mix(colour.rgb, lit, u_look.x), opacity);
}}
"""


@cache
def solid(is_cut: bool, is_textured: bool, is_cutout: bool) -> tuple[str, str]:
    """Returns vertex and fragment shaders. Discarding or reading a texture is slow, so each need has its own."""
    needs = {"CUT": is_cut, "TEXTURED": is_textured, "CUTOUT": is_cutout}
    defined = "".join(f"#define {name}\n" for name, is_needed in needs.items() if is_needed)
    return defined + _SOLID_VERTEX, defined + _SOLID_FRAGMENT


# A segment or a point is a quad that is sized on screen. a_corner: which end, and which side.
# u_size: half the view in device pixels, half the mark's width, and whether it is a point.
# u_depth: the near plane, and how far marks move towards the eye, in perspective and without.
MARK_VERTEX = """
uniform mat4 u_clip, u_model_view;
uniform vec4 u_plane, u_colour, u_size;
uniform vec3 u_depth;
attribute vec3 a_position, a_other;
attribute vec2 a_corner;
attribute vec4 a_colour;
varying vec4 v_place, v_colour;
void main() {
    vec4 here = u_model_view * vec4(a_position, 1.0), there = u_model_view * vec4(a_other, 1.0);
    float near = -u_depth.x * 1.02;
    if (here.z > near && there.z < near) here = mix(here, there, (here.z - near) / (here.z - there.z));
    if (there.z > near && here.z < near) there = mix(there, here, (there.z - near) / (there.z - here.z));
    vec4 a = u_clip * vec4(here.xyz * (1.0 - u_depth.y) + vec3(0.0, 0.0, u_depth.z), 1.0), b = u_clip * there;
    vec2 run = (b.xy / b.w - a.xy / a.w) * u_size.xy * -a_corner.x;
    float span = length(run), reach = u_size.z + 1.0;
    vec2 ahead = u_size.w < 0.5 && span > 0.0001 ? run / span : vec2(1.0, 0.0);
    vec2 offset = a_corner * vec2(u_size.w, 1.0) * reach;
    a.xy += (ahead * offset.x + vec2(-ahead.y, ahead.x) * offset.y) / u_size.xy * a.w;
    offset.x += span * max(a_corner.x, 0.0) * (1.0 - u_size.w);
    v_place = vec4(offset * a.w, a.w, dot(u_plane, here));
    v_colour = a_colour * u_colour;
    gl_Position = a;
}
"""

# u_kind: half the width, the length of a dash (0 for none), and the marker (0 for a line).
MARK_FRAGMENT = """
uniform vec3 u_kind;
varying vec4 v_place, v_colour;
void main() {
    vec2 p = v_place.xy / v_place.z;
    float radius = u_kind.x, away = u_kind.z > 0.5 ? length(p) : abs(p.y);
    float cover = clamp(radius + 0.5 - away, 0.0, 1.0);
    vec3 colour = v_colour.rgb;
    if (u_kind.y > 0.0) cover *= step(fract(p.x / u_kind.y), 0.6);
    float quarter = clamp(0.5 + sign(p.x * p.y) * min(abs(p.x), abs(p.y)), 0.0, 1.0);
    if (u_kind.z > 2.5) colour = mix(colour, vec3(0.08), quarter);
    else if (u_kind.z > 1.5) cover *= clamp(away + 0.5 - radius * 0.55, 0.0, 1.0);
    if (u_kind.z > 0.5 && radius > 2.6) colour = mix(colour, vec3(0.08), clamp(away + 1.7 - radius, 0.0, 1.0));
    if (v_place.w > 0.0) cover = 0.0;
    gl_FragColor = vec4(colour, v_colour.a * cover);
}
"""

SKY_VERTEX = """
uniform vec3 u_top, u_bottom;
attribute vec2 a_position;
varying vec3 v_colour;
void main() {
    v_colour = mix(u_bottom, u_top, a_position.y * 0.5 + 0.5);
    gl_Position = vec4(a_position, 0.0, 1.0);
}
"""
SKY_FRAGMENT = "varying vec3 v_colour; void main() { gl_FragColor = vec4(v_colour, 1.0); }"

CAP_VERTEX = """
uniform mat4 u_matrix;
attribute vec2 a_position;
void main() { gl_Position = u_matrix * vec4(0.0, a_position, 1.0); }
"""
# u_hatch: the slant of the hatching, and its spacing in device pixels.
CAP_FRAGMENT = """
uniform vec4 u_colour;
uniform vec2 u_hatch;
void main() {
    float stripe = abs(fract((gl_FragCoord.x + u_hatch.x * gl_FragCoord.y) / u_hatch.y) - 0.5);
    gl_FragColor = vec4(u_colour.rgb * mix(0.72, 0.95, smoothstep(0.04, 0.16, stripe)), u_colour.a);
}
"""

# u_region: the centre and half size of the quad, in clip space.
OUTLINE_VERTEX = """
uniform vec4 u_region;
attribute vec2 a_position;
varying vec2 v_at;
void main() {
    gl_Position = vec4(u_region.xy + a_position * u_region.zw, 0.0, 1.0);
    v_at = gl_Position.xy * 0.5 + 0.5;
}
"""
OUTLINE_FRAGMENT = """
uniform sampler2D u_mask;
uniform vec2 u_step;
uniform vec3 u_colour;
varying vec2 v_at;
float mask(float x, float y) { return texture2D(u_mask, v_at + vec2(x, y) * u_step).a; }
void main() {
    float inside = mask(0.0, 0.0);
    float around = mask(1.0, 0.0) + mask(-1.0, 0.0) + mask(0.5, 0.87) + mask(-0.5, 0.87)
        + mask(0.5, -0.87) + mask(-0.5, -0.87);
    gl_FragColor = vec4(u_colour, mix(min(around * 0.7, 1.0), 0.1, inside));
}
"""
