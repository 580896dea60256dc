"""Expressions as people type them, marked against a key. A row is `key ; typed ; domains`."""

import pytest

from grader.marking.maths import MathsError, mark_expression, read_expression

SPELLINGS = r"""
-ln(p) ; ln(1/p) ; p probability
-ln(p) ; -log p ; p probability
-ln(p) ; -math.log(p) ; p probability
-ln(p) ; -\ln(p) ; p probability
-ln(p) ; −lnp
-ln(p) ; L(p) = -np.log(p).
-ln(p) ; $-\log\left(p\right)$
-ln(p) ; -Ln(p)
-ln(p) ; -log_e p
x/6 ; (x-0)/6
x/6 ; x/6.0
x/6 ; x÷6
x/6 ; \frac{x}{6}
x/6 ; \frac16 x
x/2 ; 1/2x
x/2 ; ½x
x/2 ; 0,5x
x/2 ; 50% x
x^2 ; x²
x^2 ; x**2
x^2 ; x·x
x^2 ; xx
x^2 ; pow(x,2)
1/x^12 ; x⁻¹²
exp(-x) ; e^-x
exp(-x^2/2) ; e^{-x^2/2}
exp(-x^2) ; e^-x^2
2*a*b ; 2ab
2*pi*r ; 2πr
2*pi*r ; 2pir
2*e*x ; 2ex
2000*x ; 2e3x
sin(2*x) ; sin 2x
sin(2*x) ; 2sinxcosx
sin(x)^2 ; sin^2 x
sin(x)^2 ; sin²(x)
sin(x)^2 ; \sin^{2}x
sin(2*x)^2 ; sin^2 2x
sin(x^2) ; sin x^2
sin(x/2) ; \sin\frac{x}{2}
sin(x*pi/180) ; sin x°
asin(x) ; sin^-1 x
asin(x) ; sin⁻¹(x)
asin(x) ; \arcsin x
ln(ln(x)) ; ln ln x
ln(x)*(1-x) ; ln x (1-x)
ln(x)/ln(2) ; log_2(x)
ln(x)/ln(2) ; log2 x
ln(x)/ln(2) ; log₂x
ln(x)/ln(2) ; log(x, 2)
ln(x)/ln(b) ; \log_{b}{x}
ln(x)/ln(b) ; log_b x
ln(x)/ln(10) ; np.log10(x)
ln(abs(x)) ; ln|x|
x^(1/3) ; \sqrt[3]{x} ; x real
x^(1/3) ; ∛x ; x real
sqrt(x) ; √x
sqrt(x+1) ; √(x+1)
x*sqrt(2) ; √2 x
abs(x) ; \left|x\right|
abs(abs(x)-1) ; ||x|-1|
abs(2*abs(x)-1) ; |2|x|-1|
abs(x)*abs(y) ; |x||y|
abs(x)-abs(y) ; |x|-|y|
floor(x) ; ⌊x⌋
ceil(x) ; \lceil x \rceil
binomial(n,k) ; \binom{n}{k}
binomial(n,k) ; n choose k
binomial(n,k) ; C(n, k)
2*(x+1) ; 2[x+1]
p1*p2 ; p_1p_2
p_1*p_2 ; p₂ p1
p_i^2 ; p_{i}p_i
2*theta ; 2θ
gamma*lambda ; \lambda\gamma
exp(loss) ; e^loss ; loss positive
2*loss*s ; 2s loss ; loss real
e+1 ; 1+e ; e positive
"""

EQUAL = """
exp(a)/(exp(a)+exp(b)) ; 1/(1+e^(b-a)) ; a real b real
(-2)^n ; (-2)^n ; n integer
(-2)^n ; (-1)^n 2^n
(-1)^n ; cos(n pi) ; n integer
0 ; sin(n pi) ; n integer
0 ; sin(pi)
0 ; sin^2 x + cos^2 x - 1 ; x real
x-x ; 0
x ; x + y - y
x ; x + sqrt(sin(pi))
3 ; floor(ln(e^3))
sqrt(3+2sqrt(2)) ; 1+sqrt(2)
cbrt(2+sqrt(5))+cbrt(2-sqrt(5)) ; 1
sqrt(x+2sqrt(x-1)) ; 1+sqrt(x-1) ; x real
pi/4 ; 4atan(1/5)-atan(1/239)
sec(x)^2 ; 1+tan^2 x ; x real
csc(x)-cot(x) ; tan(x/2)
cosh(x)-sinh(x) ; e^-x ; x real
1-tanh(x)^2 ; sech^2 x ; x real
cosh(x)^2 ; 1/(1-tanh^2 x) ; x real
tanh(x) ; (e^(2x)-1)/(e^(2x)+1) ; x real
asinh(x) ; ln(x+sqrt(x^2+1)) ; x real
acosh(x) ; ln(x+sqrt(x^2-1)) ; x real
atanh(x) ; ln((1+x)/(1-x))/2 ; x real
acos(x) ; pi/2-asin(x) ; x real
asec(x) ; acos(1/x)
acot(x) ; pi/2-atan(x) ; x positive
abs(x) ; sqrt(x^2) ; x real
x ; sqrt(x^2) ; x positive
x ; sqrt(x)^2
ln(x^2) ; 2ln x
ln(x^2)+p ; 2ln x+p ; p probability
x+1 ; (x^2-1)/(x-1)
(x^a)^b ; x^(ab)
sign(x) ; x/|x|
max(x,y) ; (x+y+|x-y|)/2 ; x real y real
min(x,y,z) ; -max(-z,-y,-x)
ceil(x) ; -floor(-x) ; x real
floor(2x) ; floor(x)+floor(x+1/2) ; x real
n ; floor(n/2)+ceil(n/2) ; n integer
mod(n,2) ; (1-(-1)^n)/2 ; n integer
(n+1)! ; (n+1)n! ; n integer
n! ; n(n-1)! ; n integer
n! ; gamma(n+1)
(n+1)!/n! ; n+1
binomial(n,k) ; n!/(k!(n-k)!) ; n integer k integer
binomial(n,k) ; n!/(k!(n-k)!)
binomial(n,k) ; binomial(n,n-k) ; n integer k integer
binomial(n+1,k+1) ; binomial(n,k)+binomial(n,k+1) ; n integer k integer
n(n-1)/2 ; binomial(n,2) ; n integer
(2n)!! ; 2^n n! ; n integer
sqrt(x-1000)*sqrt(1001-x) ; sqrt((x-1000)(1001-x))
sqrt(-x^2+2001x-1001000) ; sqrt(1/4-(x-1000.5)^2) ; x real
sqrt(x-1000)sqrt(-2000-y)ln(z-10^6) ; ln(z-10^6)sqrt((1000-x)(y+2000))
sqrt(1-(x-50)^2-(y+70)^2) ; (1-(y+70)^2-(50-x)^2)^0.5
asin(100x) ; pi/2-acos(100x)
asin(10^9 x-5) ; -asin(5-10^9 x)
ln(a)+ln(b)+ln(c)+ln(d)+ln(f)+ln(g)+ln(h)+ln(k) ; ln(a b c d f g h k)
-p ln p-(1-p)ln(1-p) ; ln(1/(p^p (1-p)^(1-p))) ; p probability
(x+1)^5000 ; (x^2+2x+1)^2500
2^(10^6)x ; 4^500000 x
(x-a)^6000 ; (a-x)^6000
exp(40x)+1 ; 1+(e^x)^40
x ; ln(exp(x)) ; x real
x+10^-9000 ; 10^-9000+x
1/(1+exp(10^5-x)) ; exp(x-10^5)/(1+exp(x-10^5))
exp(a/T)/(exp(a/T)+exp(b/T)) ; exp((a-max(a,b))/T)/(exp((a-max(a,b))/T)+exp((b-max(a,b))/T)) ; T positive
erf(-x) ; -erf(x)
"""

DIFFERENT = """
-ln(p) ; ln(-p) ; p probability
-ln(p) ; ln(-p)
-ln(p) ; -log2(p) ; p probability
-ln(p) ; -ln(q) ; p probability
-ln(p) ; -ln(P)
exp(40*x) ; exp(40*x)+1
(x+1)^5000 ; (x+1)^4999
(x+1)^5000 ; (x+1)^5000+1
x/3 ; 0.333333x
pi ; 3.14159265358979323846264338327950288419716939937510582097494459230781640628620899862803482534211706798
x ; x+10^-50
x ; x+10^-500
x ; x(1+10^-100)
x ; x+exp(-1000x) ; x positive
x ; x+exp(-1000x^2)
1 ; cos(10^-60)
1 ; tanh(500)
e ; (1+10^-100)^(10^100)
0 ; 10^-400
0 ; sin(n pi)
0 ; sin(n pi/2) ; n integer
0 ; floor(n/1000) ; n integer
x ; abs(x)
x ; sqrt(x^2)
x ; sqrt(x)^2 ; x real
ln(x^2) ; 2ln(x) ; x real
x+1 ; (x^2-1)/(x-1) ; x real
sqrt(x) ; sqrt(-x)
abs(x-100) ; 100-x
abs(x+10^12) ; x+10^12
abs(n-5000) ; 5000-n ; n integer
abs(p-0.99999) ; 0.99999-p ; p probability
abs(x-10^-9) ; x-10^-9 ; x positive
abs(x^2-2001x+1001000) ; x^2-2001x+1001000
abs(x y) ; x y
abs(a+b+c+d) ; |a|+|b|+|c|+|d|
max(x,10^7) ; 10^7
min(x,y+10^8) ; x
max(0,1-|x-500|-|y+300|) ; 0
abs(ln(x)-50) ; 50-ln(x)
ceil(x) ; floor(x)+1
floor(x) ; floor(x+10^-6)
floor(x) ; x
floor(x^2+17) ; floor(x^2+17.0001)
abs(4+1/x) ; 4+1/x
max(0,min(1-y-3z,x y-300)) ; 0
x ; asin(sin x)
x/10^7 ; atan(tan(x/10^7))
pi/2 ; atan(x)+atan(1/x)
atan(x)+atan(y) ; atan((x+y)/(1-xy))
sqrt(1-cos(x)^2) ; sin(x)
(-1)^n ; 1 ; n integer
(-2)^n ; 2^n
(-2)^n ; -2^n ; n integer
n! ; n^n ; n integer
(2n)! ; 2n! ; n integer
sqrt(x-1000)*sqrt(1001-x) ; sqrt((x-1000)(1002-x))
asin(100x) ; 100x
x ; 1/0
x ; x+0sqrt(-1)
"""

UNREADABLE = [
    *("9^9^9^9", "(10^9)!", "x+0*9^9^9^9", "1e999999999", "x+10^-9000", "x+(|x|-x)^(10^9)", "sin(10^10^6)"),
    *(
        '__import__("os")',
        "x.__class__",
        "lambda: x",
        "x if x else 1",
        "\x00",
        "\x1b[2J",
        "no idea",
        "foo(x)",
    ),
    *("(" * 10_000, "(" * 300 + "x" + ")" * 300, "-" * 900 + "x", "x^" * 400 + "x", "x" + "!" * 900),
    *(
        "x+",
        "(x",
        "x)",
        "(x]",
        "|x",
        "()",
        "*x",
        "2 3",
        "x2",
        "2x = 4",
        "x, 1",
        "sin",
        "ln(x, 2)",
        "log2x",
        "x%2",
    ),
]


def rows(table):
    for line in table.strip().splitlines():
        key, typed, *domains = line.split(" ; ")
        words = "".join(domains).split()
        yield pytest.param(key, typed, dict(zip(words[::2], words[1::2], strict=True)), id=line)


@pytest.mark.parametrize(("key", "typed", "variables"), [*rows(SPELLINGS), *rows(EQUAL)])
def test_a_right_answer_passes_and_so_does_its_reading(key, typed, variables):
    mark = mark_expression(typed, key, variables)
    assert (mark.verdict, mark.credit) == ("passed", 1), mark
    assert mark_expression(mark.read_as, key, variables).verdict == "passed"


@pytest.mark.parametrize(("key", "typed", "variables"), list(rows(DIFFERENT)))
def test_a_different_expression_is_wrong(key, typed, variables):
    mark = mark_expression(typed, key, variables)
    assert (mark.verdict, mark.credit) == ("wrong", 0), mark


@pytest.mark.parametrize("typed", UNREADABLE, ids=lambda typed: ascii(typed[:20]))
def test_what_cannot_be_read_or_worked_out_is_asked_again(typed):
    mark = mark_expression(typed, "x")
    assert mark.verdict == "invalid", mark
    assert mark.message.endswith((".", "?"))
    assert mark.message.isprintable()


def test_typed_text_is_never_run(tmp_path):
    assert mark_expression(f"open({str(tmp_path / 'made')!r}, 'w')", "x").verdict == "invalid"
    assert not (tmp_path / "made").exists()


def test_an_empty_answer_is_missing():
    assert mark_expression(" \t", "x").verdict == "missing"


@pytest.mark.parametrize(
    ("key", "typed"), [("1/(2a)", "1/2a"), ("exp(2x)", "e^2x"), ("sqrt(2x)", "√2x"), ("-ln(p)", "ln 1/p")]
)
def test_notation_that_is_right_only_as_it_was_meant_is_asked_again(key, typed):
    mark = mark_expression(typed, key)
    assert mark.verdict == "invalid"
    assert "add brackets" in mark.message


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("1/2x", "(1/2)*x"),
        ("-x^2^x", "-x^(2^x)"),
        ("sin^2 3x cos x", "sin(3*x)^2*cos(x)"),
        ("log x - log2(x)", "ln(x) - log_2(x)"),
        ("2x! - (x - 1)", "2*x! - (x - 1)"),
    ],
)
def test_shows_how_it_was_read(typed, shown):
    assert mark_expression(typed, "x").read_as == shown


def test_reads_an_answer_without_a_key():
    assert read_expression("y = 2ab loss", ["loss"]) == "2*a*b*loss"
    with pytest.raises(MathsError, match="missing"):
        read_expression("2ab +")


def test_says_where_an_answer_has_no_value_and_which_name_is_strange():
    assert "x = -" in mark_expression("2ln x", "ln(x^2)", {"x": "real"}).message
    assert "capitals" in mark_expression("-ln P", "-ln p").message


@pytest.mark.parametrize(
    "typed",
    [
        "(x+1)^2",
        "(1+x)**2",
        "((x+1))^2+0",
        "1*(x+1)^2/1",
        "(x+1)(1+x)",
        "(x+2-1)^(1+1)",
        "--(x+1)^2",
        "|(x+1)^2|",
    ],
)
def test_the_question_in_disguise_is_asked_again(typed):
    mark = mark_expression(typed, "x^2+2x+1", forbid=["(x+1)^2"])
    assert mark.verdict == "invalid"
    assert "restates" in mark.message


@pytest.mark.parametrize(
    ("key", "form", "right", "restated"),
    [
        ("x^2+2x+1", "(x+1)^2", "1+2x+x x", "(x+1)^2+x-x"),
        ("2x", "x+x", "x*2", "0+x+x"),
        ("x^5", "x^2*x^3", "x**5", "x^3 x^2*1"),
        ("3/4", "6/8", "0.75", "(6)/8+0"),
        ("ln(a b)", "ln a+ln b", "log(ba)", "log b+sin(0)+log a"),
        ("cos x", "sin x", "sin x/tan x", "sin(x)"),
        ("x", "x+0", "x", "x+0"),
        ("(x-1)(x+1)", "x^2-1", "(1+x)(x-1)", "-(1-x^2)"),
    ],
)
def test_forbidding_a_form_leaves_real_answers_alone(key, form, right, restated):
    assert mark_expression(right, key, forbid=[form]).verdict == "passed"
    assert mark_expression(restated, key, forbid=[form]).verdict == "invalid"


@pytest.mark.parametrize(
    ("key", "options", "fix"),
    [
        ("x +", {}, "missing at the end"),
        ("softmax(x)", {}, "known function"),
        ("x", {"variables": {"x": "postive"}}, 'did you mean "positive"'),
        ("x", {"variables": {"2 x": "real"}}, "name a variable"),
        ("x", {"forbid": ["(x"]}, "forbidden form"),
        ("ln(-p)", {"variables": {"p": "positive"}}, "no real value"),
    ],
)
def test_an_authors_fault_is_raised_with_the_fix(key, options, fix):
    with pytest.raises(MathsError, match=fix):
        mark_expression(key, key, **options)
