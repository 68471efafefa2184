# Reads the REFUSE, REFUSAL_SET and REFUSAL_APPEND calls in C sources. See src/core/refusal.h.

def string: "\"(?:\\\\.|[^\"\\\\])*+\"";
def literal: "\(string)|'(?:\\\\[^']+|\\\\'|[^'\\\\])'";
def bracketed: "(?<inner>\\((?:\(literal)|[^()\"']++|\\g<inner>)*+\\))";

# Comments and strings are matched too, so that a call is not found inside one.
def calls:
  match("/\\*[\\s\\S]*?\\*/|\(literal)|(?<name>REFUSE|REFUSAL_SET|REFUSAL_APPEND)\(bracketed)"; "g")
  | select(.captures[0].string) | .string
  | select(contains("__VA_ARGS__") or contains(", ...)") | not);

def operands:
  sub("^\\w+\\("; "") | rtrimstr(")")
  | [match("(?:\(literal)|\(bracketed)|[^,])++"; "g").string];

def text:
  if test("^\\s*(\(string)\\s*)+$") then [match(string; "g").string | fromjson] | add
  else error("a code or a wording must be written out") end;

def check(ok; fault): if ok then . else error(fault) end;

def refusal:
  startswith("REFUSAL_APPEND") as $remedy | operands
  | (if $remedy then null else .[2] | text end) as $code
  | .[if $remedy then 1 else 3 end:] as [$literal] | ($literal | text) as $wording
  | (length - if $remedy then 2 else 4 end) as $values
  | [$wording | scan("\\{([^}]*)")[0] | select(. != "s")] as $names
  | {$code, $wording, arguments: ($names | sort)}
  | check($remedy or ($code | test("^[a-z0-9]+(-[a-z0-9]+)*$")); "a code is words and dashes")
  | check($wording | test("^([^{]|\\{[a-z_]{1,19}\\})*$"); "a hole is {a_short_name}")
  | check($names | length == $values; "it has \($names | length) holes for \($values) values")
  | check($names | length == (unique | length); "two holes have one name");

def agree:
  check(.[0].code == null or (map(.arguments) | unique | length == 1);
        "\(.[0].code) has other arguments in each of: \(map(.file) | unique | join(", "))");

split("\u0000")[1:] as $parts
| [range(0; $parts | length; 2) | $parts[.] as $file | $parts[. + 1]
   | select(contains("REFUS")) | calls | . as $call
   | try (refusal + {$file}) catch error("\($file): \(.): \($call)")]
| group_by(.code) | map(agree | map(del(.file)) | unique) | add // [] | .[]
