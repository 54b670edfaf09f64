// Stands in for the compiler's own header on a processor without AVX2. It has only what an exported bot uses.
// Both g++ and clang turn these vectors into the processor's own, such as Arm's NEON.
#pragma once
#include <stdlib.h>
#include <string.h>
#ifdef __aarch64__
#include <arm_neon.h>
#endif

#define VECTOR(name, kind, count) typedef kind name __attribute__((vector_size(count * sizeof(kind))))
#define INTRINSIC static inline __attribute__((always_inline))

typedef float __m256 __attribute__((vector_size(32), may_alias));
typedef long long __m256i __attribute__((vector_size(32), may_alias));
typedef long long __m128i __attribute__((vector_size(16), may_alias));

namespace portable {
VECTOR(Floats, float, 4);
VECTOR(Ints, int, 4);
VECTOR(EightInts, int, 8);
VECTOR(Shorts, short, 8);
VECTOR(Bytes, signed char, 16);

// Such a processor's registers are half as long, so most of the work is done on halves.
template <class Half, class Whole> INTRINSIC Half half(Whole whole, int which) {
  Half found;
  return memcpy(&found, (char*)&whole + 16 * which, 16), found;
}
template <class Whole, class Half> INTRINSIC Whole joined(Half low, Half high) {
  Whole found;
  return memcpy(&found, &low, 16), memcpy((char*)&found + 16, &high, 16), found;
}
template <class Whole> INTRINSIC Whole loaded(const void* at) {
  Whole found;
  return memcpy(&found, at, sizeof found), found;
}

// Two vectors, end to end, in numbers of half the size. Those that do not fit become `least` or `most`.
template <class Narrow, class Wide> INTRINSIC Narrow packed(Wide a, Wide b, short least, short most) {
  constexpr int count = sizeof a / sizeof a[0];
  Narrow found;
  for (int k = 0; k < 2 * count; k++) {
    int number = k < count ? a[k] : b[k - count];
    found[k] = number < least ? least : number > most ? most : number;
  }
  return found;
}
template <class Vector> INTRINSIC int signs(Vector v) {
  int bits = 0;
  for (unsigned k = 0; k < sizeof v / sizeof v[0]; k++) bits |= (v[k] < 0) << k;
  return bits;
}
INTRINSIC Floats greater(Floats a, Floats b) { return a > b ? a : b; }

#ifdef __aarch64__
INTRINSIC Ints rounded(Floats v) { return vcvtnq_s32_f32(v); }
INTRINSIC Shorts to_shorts(Ints a, Ints b) { return vqmovn_high_s32(vqmovn_s32(a), b); }
INTRINSIC Bytes to_bytes(Shorts a, Shorts b) { return (Bytes)vqmovn_high_s16(vqmovn_s16(a), b); }
INTRINSIC Bytes to_unsigned(Shorts a, Shorts b) { return (Bytes)vqmovun_high_s16(vqmovun_s16(a), b); }
#else
INTRINSIC Ints rounded(Floats v) { return __builtin_convertvector(v + 0x1.8p23f - 0x1.8p23f, Ints); }
INTRINSIC Shorts to_shorts(Ints a, Ints b) { return packed<Shorts>(a, b, -32768, 32767); }
INTRINSIC Bytes to_bytes(Shorts a, Shorts b) { return packed<Bytes>(a, b, -128, 127); }
INTRINSIC Bytes to_unsigned(Shorts a, Shorts b) { return packed<Bytes>(a, b, 0, 255); }
#endif

// Unsigned bytes times signed ones, added in pairs. The bot's sums fit in 16 bits, so none is clamped.
INTRINSIC Shorts pair_products(Shorts a, Shorts b) { return (a & 255) * (b << 8 >> 8) + (a >> 8 & 255) * (b >> 8); }
}

#define BY_HALVES(Whole, name, Given, Half, function)                                   \
  INTRINSIC Whole name(Given a, Given b) {                                              \
    using namespace portable;                                                           \
    return joined<Whole>(function(half<Half>(a, 0), half<Half>(b, 0)), function(half<Half>(a, 1), half<Half>(b, 1))); \
  }
BY_HALVES(__m256, _mm256_max_ps, __m256, Floats, greater)
BY_HALVES(__m256i, _mm256_packs_epi32, __m256i, Ints, to_shorts)
BY_HALVES(__m256i, _mm256_packs_epi16, __m256i, Shorts, to_bytes)
BY_HALVES(__m256i, _mm256_packus_epi16, __m256i, Shorts, to_unsigned)
BY_HALVES(__m256i, _mm256_maddubs_epi16, __m256i, Shorts, pair_products)

INTRINSIC void* _mm_malloc(size_t size, size_t alignment) { return aligned_alloc(alignment, size); }
INTRINSIC __m256 _mm256_loadu_ps(const float* at) { return portable::loaded<__m256>(at); }
INTRINSIC __m128i _mm_loadu_si128(const __m128i* at) { return portable::loaded<__m128i>(at); }
INTRINSIC __m128i _mm_load_si128(const __m128i* at) { return *at; }
INTRINSIC void _mm256_storeu_ps(float* at, __m256 v) { memcpy(at, &v, sizeof v); }
INTRINSIC void _mm_storeu_si128(void* at, __m128i v) { memcpy(at, &v, sizeof v); }
INTRINSIC void _mm256_store_si256(__m256i* at, __m256i v) { *at = v; }

INTRINSIC __m256 _mm256_set1_ps(float x) { return __m256{x, x, x, x, x, x, x, x}; }
INTRINSIC __m128i _mm_set1_epi16(short x) { return (__m128i)(portable::Shorts{} + x); }
INTRINSIC __m256i _mm256_set1_epi16(short x) { return portable::joined<__m256i>(_mm_set1_epi16(x), _mm_set1_epi16(x)); }
INTRINSIC __m256i _mm256_set1_epi8(signed char x) { return _mm256_set1_epi16((x & 255) * 257); }
#define _mm256_setr_epi32(...) ((__m256i)portable::EightInts{__VA_ARGS__})

INTRINSIC __m128i _mm256_extracti128_si256(__m256i v, int which) { return portable::half<__m128i>(v, which); }
INTRINSIC __m128i _mm256_castsi256_si128(__m256i v) { return portable::half<__m128i>(v, 0); }
INTRINSIC __m256 _mm256_permute2f128_ps(__m256 a, __m256 b, int order) {
  using namespace portable;
  return joined<__m256>(half<Floats>(order & 2 ? b : a, order & 1), half<Floats>(order & 32 ? b : a, order >> 4 & 1));
}
INTRINSIC __m256 _mm256_permute_ps(__m256 v, int order) {
  int a = order & 3, b = order >> 2 & 3, c = order >> 4 & 3, d = order >> 6;
  return __m256{v[a], v[b], v[c], v[d], v[4 + a], v[4 + b], v[4 + c], v[4 + d]};
}
INTRINSIC __m256i _mm256_permutevar8x32_epi32(__m256i words, __m256i order) {
  portable::EightInts v = (portable::EightInts)words, k = (portable::EightInts)order;
  return _mm256_setr_epi32(v[k[0]], v[k[1]], v[k[2]], v[k[3]], v[k[4]], v[k[5]], v[k[6]], v[k[7]]);
}

INTRINSIC __m256i _mm256_cvtps_epi32(__m256 v) {
  using namespace portable;
  return joined<__m256i>(rounded(half<Floats>(v, 0)), rounded(half<Floats>(v, 1)));
}
INTRINSIC __m256 _mm256_cvtepi32_ps(__m256i v) { return __builtin_convertvector((portable::EightInts)v, __m256); }
INTRINSIC __m256i _mm256_cvtepi16_epi32(__m128i v) {
  return (__m256i)__builtin_convertvector((portable::Shorts)v, portable::EightInts);
}

enum Comparison { _CMP_EQ_OQ };
INTRINSIC __m256 _mm256_cmp_ps(__m256 a, __m256 b, Comparison) { return (__m256)(a == b); }
INTRINSIC int _mm256_movemask_ps(__m256 v) { return portable::signs((portable::EightInts)v); }
INTRINSIC int _mm_movemask_epi8(__m128i v) { return portable::signs((portable::Bytes)v); }
INTRINSIC __m128i _mm_add_epi16(__m128i a, __m128i b) { return (__m128i)((portable::Shorts)a + (portable::Shorts)b); }
INTRINSIC __m128i _mm_cmpeq_epi16(__m128i a, __m128i b) { return (__m128i)((portable::Shorts)a == (portable::Shorts)b); }
INTRINSIC __m128i _mm_packs_epi16(__m128i a, __m128i b) {
  return (__m128i)portable::to_bytes((portable::Shorts)a, (portable::Shorts)b);
}

#undef VECTOR
#undef INTRINSIC
#undef BY_HALVES
