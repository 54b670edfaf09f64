// The site compiles with no flags, so the file asks for what it needs. Fused multiply-adds would change the physics.
#pragma GCC optimize("O3,inline,omit-frame-pointer,no-math-errno,no-trapping-math,fp-contract=off")
#pragma GCC target("avx2")
#include <immintrin.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <chrono>
#define UNROLLED _Pragma("GCC unroll 32")
#define SMALL __attribute__((always_inline)) inline

// Python's arithmetic, where C++ has another.
namespace py {
template <class T> SMALL T min(T a, T b) { return b < a ? b : a; }
template <class T> SMALL T max(T a, T b) { return b > a ? b : a; }
SMALL long mod(long a, long b) { long r = a % b; return r && (r ^ b) < 0 ? r + b : r; }
SMALL double mod(double a, double b) { double r = fabs(a) < b ? a : fmod(a, b); return r * b < 0 ? r + b : r; }
SMALL long div(long a, long b) { return (a - mod(a, b)) / b; }
SMALL double div(double a, double b) { return rint((a - mod(a, b)) / b); }
inline long power(long a, long b) { return b ? a * power(a, b - 1) : 1; }
template <class T, int N> struct List {
  T at[N];
  SMALL T& operator[](long k) { return at[k < 0 ? k + N : k]; }
};
template <class T, int N, int M> SMALL List<T, N + M> operator+(List<T, N> a, List<T, M> b) {
  List<T, N + M> both;
  for (int k = 0; k < N + M; k++) both[k] = k < N ? a[k] : b[k - N];
  return both;
}
template <class T, int N> SMALL int compare(List<T, N> a, List<T, N> b) {
  for (int k = 0; k < N; k++) if (a[k] != b[k]) return a[k] < b[k] ? -1 : 1;
  return 0;
}
}
