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
#define IS(kind, wanted) (KINDS == (wanted) || (kind) == float(wanted))

const float PI = 3.14159265;
const float HALO = 0.36; // The opacity of a glow where it leaves its outline.
