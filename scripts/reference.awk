# Turns headers into a reference page. A comment in the first column is prose about the declarations
# under it; inline functions lose their bodies; and each declared name gets an entry in the index.

function escaped(text) {
    gsub(/&/, "\\&amp;", text)
    gsub(/</, "\\&lt;", text)
    gsub(/>/, "\\&gt;", text)
    return text
}

function prose_of(text) {
    text = escaped(text)
    while (sub(/`/, "<code>", text)) sub(/`/, "</code>", text)
    return text
}

function flush_entry() {
    if (code != "") body = body "<pre>" code "</pre>\n"
    if (prose != "") body = body "<p>" prose "</p>\n"
    code = prose = ""
}

function declared_name(line) {
    if (line ~ /^(typedef (struct|enum) .*\{|enum|struct| )/) return ""
    if (match(line, /(hfb|HFB)_[A-Za-z0-9_]+\(/)) return substr(line, RSTART, RLENGTH - 1)
    if (match(line, /hfb_[a-z0-9_]+;/)) return substr(line, RSTART, RLENGTH - 1)
    return ""
}

function add_code(line,    name, comment) {
    name = declared_name(line)
    if (name != "" && !(name in indexed)) {
        indexed[name]
        names = names "<a href=\"#" name "\">" name "</a>\n"
        code = code "<a id=\"" name "\"></a>"
    }
    comment = index(line, "//")
    if (comment == 0) code = code escaped(line) "\n"
    else code = code escaped(substr(line, 1, comment - 1)) "<i>" escaped(substr(line, comment)) "</i>\n"
}

FNR == 1 {
    flush_entry()
    contents = contents "<a href=\"#" FILENAME "\">" FILENAME "</a>\n"
    body = body "<h2 id=\"" FILENAME "\">" FILENAME "</h2>\n"
}
in_function { in_function = $0 != "}"; next }
$0 == "{" { in_function = 1; next }
/^#(include|if|else|endif|define [A-Z0-9_]+_H$)/ || /^$/ { if (!in_type) flush_entry(); next }
$0 == "//" { prose = prose "</p><p>"; next }
/^\/\// { if (code != "") flush_entry(); prose = prose prose_of(substr($0, 3)); next }
{
    in_type = in_type ? $0 !~ /^}/ : $0 ~ /\{$/
    add_code($0)
}

END {
    flush_entry()
    print "<!doctype html><html lang=\"en\"><meta charset=\"utf-8\"><title>libhfb reference</title>"
    print "<style>body{max-width:62rem;margin:auto;padding:1rem;background:#070a14;color:#e6edff;"
    print "font:1rem/1.5 system-ui} a{color:#38e1ff} h2{margin-top:3rem} i{color:#8696c0}"
    print "pre{margin-bottom:0;padding:.6rem;overflow:auto;background:#0d1324} pre+p{margin:.4rem 1.5rem}"
    print "nav{columns:18rem} nav a{display:block}</style>"
    print "<h1>libhfb reference</h1><nav>" contents "<a href=\"#index\">Index of names</a></nav>"
    print body "<h2 id=\"index\">Index of names</h2><nav>" names "</nav></html>"
}
