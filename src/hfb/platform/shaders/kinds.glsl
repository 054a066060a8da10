// Comes before both stages of the 2D shader. KINDS is the mask of kinds that this program draws:
// a software renderer runs both sides of every branch, so a program leaves out what it can.
// The values are those of hfb_kind.
#define FLAT 1
#define BOX 2
#define LIGHT 4
#define TRIANGLE 8
#define STAR 16
#define ARC 32
#define GLYPH 64
#define IMAGE 128

#define HAS(kinds) ((KINDS & (kinds)) != 0)

// Values that are the same at every corner are interpolated all the same: one `flat` turns off
// Mesa's fast path for upright rectangles. Skipping the perspective divide is for speed only.
#ifdef GL_ES
#define LINEAR
#else
#define LINEAR noperspective
#endif

// What the fragment stage measures its distance to. Above 0 is a star, in tips a radian.
const float FORM_SLABS = -1.0;
const float FORM_ARC = -2.0;
const float FORM_GLYPH = -3.0;

const float PI = 3.14159265;
const float HALO = 0.36; // The opacity of a glow where it leaves its outline.
