# Usage, from src/: awk -v games="NAME..." -f check-layers.awk layers.txt FILE...
# Prints each line that breaks the table of layers, or that names a game inside the engine.

function complain(message) {
    printf "%s:%d: %s\n", FILENAME, FNR, message
    faults++
}

# The table's name for the folder that holds `path`.
function layer_of(path,    part) {
    split(path, part, "/")
    if (part[1] == "games") {
        return "games/" (part[2] == game ? "GAME" : part[2]) "/" part[3]
    }
    return part[1] == "hfb" ? "hfb/" part[2] : part[1]
}

function library_of(header) {
    if (header ~ /^(GL|GLES[0-9]*|EGL)\/|SDL_(opengl|egl)/) return "OPENGL"
    if (header ~ /^SDL/) return "SDL"
    if (header ~ /^(ft2build|freetype)/) return "FREETYPE"
    if (header ~ /^(png\.h|libpng|stb|assimp)/) return "DECODERS"
    return ""
}

function check_edge(target) {
    if (target != "" && target != layer && target !~ allowed[layer]) {
        complain(layer " may not include " target)
    }
}

FNR == NR {
    if (sub(/:$/, "", $1) && $1 !~ /^#/) {
        pattern = "NOTHING"
        for (i = 2; i <= NF; i++) {
            pattern = pattern "|" $i
        }
        gsub(/\*/, "[^/]+", pattern)
        allowed[$1] = "^(" pattern ")$"
    }
    next
}

FNR == 1 {
    split(FILENAME, folders, "/")
    game = folders[1] == "games" ? folders[2] : ""
    layer = layer_of(FILENAME)
    if (!(layer in allowed)) {
        complain(layer " is not in the table of layers")
        allowed[layer] = ""
    }
}

/^[ \t]*#[ \t]*include[ \t]*["<]/ {
    split($0, quoted, /["<>]/)
    header = quoted[2]
    if (header ~ /\.\./) {
        complain("name " header " from src/ down")
    } else if (header ~ /^(hfb|games|arcade|scores)\//) {
        check_edge(layer_of(header))
        if (header ~ /^hfb\/.*_internal\.h$/ && layer !~ /^hfb\//) {
            complain(header " is private to the engine")
        }
    } else {
        check_edge(library_of(header))
    }
    next
}

layer ~ /^hfb\// {
    code = " " tolower($0) " "
    sub(/\/\/ .*/, " ", code)
    names = games
    gsub(/[ \n]+/, "|", names)
    if (code ~ "[^a-z0-9%](" names ")[^a-z0-9]") {
        complain("the engine names a game")
    }
}

END { exit faults > 0 }
