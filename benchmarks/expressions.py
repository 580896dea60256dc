"""Times marking an expression against `sympy.simplify(a - b)`. Run: python benchmarks/expressions.py

The marker's time includes reading both texts. simplify is handed expressions that are already built, and
sympy's cache is emptied before each call to either, as each answer is new. Exits with 1 if the marker
gives a wrong verdict, or if its median is not under a third of simplify's.
"""

import statistics
import sys
import time

import sympy
from sympy.core.cache import clear_cache

from grader.marking.maths import mark_expression, warm_up

RIGHT = """
-log(p) ; log(1/p) ; p probability
exp(a)/(exp(a)+exp(b)) ; 1/(1+exp(b-a))
exp(a/T)/(exp(a/T)+exp(b/T)) ; 1/(1+exp((b-a)/T)) ; T positive
-p*log(p)-(1-p)*log(1-p) ; p*log((1-p)/p)-log(1-p) ; p probability
log(n)/log(2) ; -log(1/n,2) ; n positive
exp(-(log(p)+log(q))/2) ; 1/sqrt(p*q) ; p probability q probability
a-log(exp(a)+exp(b)) ; -log(1+exp(b-a))
p*s/(p*s+(1-p)*f) ; 1/(1+f*(1/p-1)/s) ; p probability s probability f probability
p*(1-p) ; p-p**2 ; p probability
x/6 ; (x-0)/6
(x+1)**3 ; x**3+3*x**2+3*x+1
(x**2-1)/(x-1) ; x+1
1/(x*(x+1)) ; 1/x-1/(x+1)
sin(2*x) ; 2*sin(x)*cos(x)
cos(3*x) ; 4*cos(x)**3-3*cos(x)
sec(x)**2 ; 1+tan(x)**2
tanh(x) ; 2/(1+exp(-2*x))-1
asinh(x) ; log(x+sqrt(x**2+1))
acos(x) ; pi/2-asin(x)
sqrt(3+2*sqrt(2)) ; 1+sqrt(2)
abs(x) ; sqrt(x**2)
max(x,y) ; (x+y+abs(x-y))/2
factorial(n+1) ; (n+1)*factorial(n) ; n integer
binomial(n,2) ; n*(n-1)/2 ; n integer
(-1)**n ; cos(n*pi) ; n integer
"""

WRONG = """
-log(p) ; -log(p,2) ; p probability
-log(p) ; log(-p) ; p probability
exp(a)/(exp(a)+exp(b)) ; 1/(1+exp(a-b))
-p*log(p)-(1-p)*log(1-p) ; -p*log(p) ; p probability
(x+1)**2 ; x**2+1
sin(2*x) ; 2*sin(x)
exp(40*x) ; exp(40*x)+1
sqrt(x**2+y**2) ; x+y
abs(x-100) ; 100-x
factorial(2*n) ; 2*factorial(n) ; n integer
"""

ASSUMPTIONS = {"real": "real", "positive": "positive", "probability": "positive", "integer": "integer"}


def best_ms(function, *arguments):
    times = []
    for _ in range(3):
        clear_cache()
        start = time.process_time()
        result = function(*arguments)
        times.append(1000 * (time.process_time() - start))
    return min(times), result


def measure(line, is_right):
    """Gives the marker's time, simplify's time, and whether each got it right."""
    key, typed, *domains = line.split(" ; ")
    words = "".join(domains).split()
    variables = dict(zip(words[::2], words[1::2], strict=True))
    symbols = {n: sympy.Symbol(n, **{ASSUMPTIONS[variables.get(n, "real")]: True}) for n in "abfnpqsxyT"}
    difference = sympy.sympify(key, symbols) - sympy.sympify(typed, symbols)
    ours, mark = best_ms(mark_expression, typed, key, variables)
    theirs, simplified = best_ms(sympy.simplify, difference)
    return ours, theirs, mark.verdict == ("passed" if is_right else "wrong"), (simplified == 0) == is_right


def summarise(name, rows):
    ours, theirs, ours_right, theirs_right = zip(*rows, strict=True)
    ratio = statistics.median(ours) / statistics.median(theirs)
    print(f"{len(rows)} {name}: the ratio of medians is {ratio:.2f}")
    for method, times, right in (("marker", ours, ours_right), ("simplify", theirs, theirs_right)):
        median = statistics.median(times)
        print(f"  {method:8} median {median:5.1f} ms, slowest {max(times):5.1f} ms, {sum(right)} correct")
    return ratio < 1 / 3 and all(ours_right)


if __name__ == "__main__":
    warm_up()
    right = [measure(line, True) for line in RIGHT.strip().splitlines()]
    wrong = [measure(line, False) for line in WRONG.strip().splitlines()]
    summarise("right answers", right)
    summarise("wrong answers", wrong)
    sys.exit(0 if summarise("answers in all", right + wrong) else 1)
