// THE NETWORKS

constexpr int LANES = (ACTIONS + 7) / 8 * 8;

// The weights are Rice codes, with 14 bits in each ideograph.
struct Bits {
  const char16_t* text;
  long at = 0;
  int take(int count) {
    int number = 0;
    for (int k = 0; k < count; k++, at++) number |= ((text[at / 14] - 0x4E00) >> at % 14 & 1) << k;
    return number;
  }
  int rice(int low) {
    int high = 0;
    while (take(1)) high++;
    int folded = high << low | take(low);
    return folded & 1 ? -(folded + 1) / 2 : folded / 2;
  }
};

// The sum and the greatest of eight numbers, in every lane.
SMALL __m256 across(__m256 v) {
  v += _mm256_permute2f128_ps(v, v, 1), v += _mm256_permute_ps(v, 0x4E);
  return v + _mm256_permute_ps(v, 0xB1);
}
SMALL __m256 highest(__m256 v) {
  v = _mm256_max_ps(v, _mm256_permute2f128_ps(v, v, 1)), v = _mm256_max_ps(v, _mm256_permute_ps(v, 0x4E));
  return _mm256_max_ps(v, _mm256_permute_ps(v, 0xB1));
}
SMALL __m256 at(const float* x) { return _mm256_loadu_ps(x); }

// For each 8 bits, which of them are set.
struct SetBits {
  unsigned short of[256][8] = {};
  SetBits() {
    for (int bits = 0; bits < 256; bits++)
      for (int k = 0, count = 0; k < 8; k++) if (bits >> k & 1) of[bits][count++] = k;
  }
} const set_bits;

// A layer's input in bytes, with a length of at most 255. Most numbers after a ReLU are zero, so it lists the
// pairs of neighbours that are not. An input that may be negative has 128 added.
struct Input {
  alignas(32) short pairs[WIDEST / 2];
  unsigned short busy[WIDEST / 2 + 8];
  long count;
  float unit;

  SMALL void measure(const float* x, long size, bool negative) {
    __m256 even = {}, odd = {}, most = {};
    for (long i = 0; i < size; i += 16) {
      __m256 a = at(x + i) * at(x + i), b = at(x + i + 8) * at(x + i + 8);
      even += a, odd += b, most = negative ? _mm256_max_ps(most, _mm256_max_ps(a, b)) : most;
    }
    unit = sqrtf(py::max(across(even + odd)[0], negative ? 4.04f * highest(most)[0] : 0) + 1e-20f) / 255;
  }

  SMALL void round(const float* x, long size, bool negative) {
    const __m256i order = _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7);
    auto whole = [x, scale = 1 / unit](long i) __attribute__((always_inline)) { return _mm256_cvtps_epi32(at(x + i) * scale); };
    for (long i = 0; i < size; i += 32) {
      __m256i a = _mm256_packs_epi32(whole(i), whole(i + 8)), b = _mm256_packs_epi32(whole(i + 16), whole(i + 24));
      __m256i bytes = negative ? _mm256_packs_epi16(a, b) ^ _mm256_set1_epi8(-128) : _mm256_packus_epi16(a, b);
      _mm256_store_si256((__m256i*)(pairs + i / 2), _mm256_permutevar8x32_epi32(bytes, order));
    }
  }

  SMALL void list(long size) {
    long listed = 0;
    __m128i first = {};
    for (long i = 0; i < size / 2; i += 8, first = _mm_add_epi16(first, _mm_set1_epi16(8))) {
      __m128i idle = _mm_cmpeq_epi16(_mm_load_si128((__m128i*)(pairs + i)), __m128i{});
      int bits = 255 & ~_mm_movemask_epi8(_mm_packs_epi16(idle, idle));
      _mm_storeu_si128((__m128i*)(busy + listed), _mm_add_epi16(first, _mm_loadu_si128((__m128i*)set_bits.of[bits])));
      listed += __builtin_popcount(bits);
    }
    count = listed;
  }
};

// One step at a time for all, so that their waits overlap.
template <bool NEGATIVE> void round_all(int count, float x[][WIDEST], long size, Input* inputs) {
  for (int k = 0; k < count; k++) inputs[k].measure(x[k], size, NEGATIVE);
  for (int k = 0; k < count; k++) inputs[k].round(x[k], size, NEGATIVE);
  for (int k = 0; k < count; k++) inputs[k].list(size);
}

// Each output's weights have a length of at most 128, so its sum fits in 16 bits.
struct Layer {
  typedef short Sums __attribute__((vector_size(32)));
  long pairs, blocks, strip;  // a block is 16 outputs, and a strip of blocks is added up in registers
  __m256i* weights;
  Sums* start;  // takes the 128s away again
  float *steps, *bias;

  void read(Bits& bits, int inputs, int outputs, bool negative, float finest) {
    pairs = (inputs + 15) / 16 * 8, blocks = (outputs + 31) / 32 * 2;
    strip = blocks % 12 == 0 ? 12 : blocks % 8 == 0 ? 8 : 2;
    long size = 32 * blocks * (pairs + 1), wide = 16 * strip;
    weights = (__m256i*)memset(_mm_malloc(size, 64), 0, size), start = (Sums*)weights + blocks * pairs;
    steps = new float[16 * blocks](), bias = new float[16 * blocks]();
    for (int i = -1; i <= inputs; i++)
      for (int j = 0, low = bits.take(4); j < outputs; j++) {
        int number = bits.rice(low);
        if (i < 0) steps[j] = finest * number;
        else if (i == inputs) bias[j] = steps[j] * number;
        else {
          ((signed char*)weights)[2 * ((j / wide * pairs + i / 2) * wide + j % wide) + i % 2] = number;
          start[j / 16][j % 16] -= 128 * negative * number;
        }
      }
  }

  template <int N> SMALL void add_up(long first, const Input& x, float* y, float floor) {
    Sums sums[N];
    UNROLLED for (int k = 0; k < N; k++) sums[k] = start[first + k];
    const __m256i* rows = weights + first * pairs;
    for (long n = 0; n < x.count; n++) {
      long i = x.busy[n];
      const __m256i pair = _mm256_set1_epi16(x.pairs[i]), *row = rows + i * N;
      UNROLLED for (int k = 0; k < N; k++) sums[k] += (Sums)_mm256_maddubs_epi16(pair, row[k]);
    }
    const float unit = x.unit, *own = steps + 16 * first, *added = bias + 16 * first;
    UNROLLED for (int k = 0; k < 2 * N; k++) {
      __m128i half = k % 2 ? _mm256_extracti128_si256((__m256i)sums[k / 2], 1) : _mm256_castsi256_si128((__m256i)sums[k / 2]);
      __m256 sum = _mm256_cvtepi32_ps(_mm256_cvtepi16_epi32(half)) * unit * at(own + 8 * k) + at(added + 8 * k);
      _mm256_storeu_ps(y + 16 * first + 8 * k, _mm256_max_ps(sum, _mm256_set1_ps(floor)));
    }
  }

  // A `floor` of 0 makes it a ReLU.
  void apply(const Input& x, float* y, float floor = -INFINITY) {
    for (long first = 0; first < blocks; first += strip)
      if (strip == 12) add_up<12>(first, x, y, floor);
      else if (strip == 8) add_up<8>(first, x, y, floor);
      else add_up<2>(first, x, y, floor);
  }
};

// With zeros after it, to a multiple of 32.
SMALL void see(float* x, Race* race, int index) {
  UNROLLED for (int i = 0; i < SEEN + 16; i += 8) _mm256_storeu_ps(x + i, __m256{});
  if (race->pods[index].present) look(x, race, index);
}

// The policy and the value are each a stack of layers, whose last has outputs for both roles.
// The blockers may have a stack of their own, which follows the runners'.
struct Network {
  Layer layers[18];
  int size = 0, blockers = 0;  // where their stack begins

  void read(Bits& bits, int inputs, int outputs, bool first, float finest) {
    if (first) blockers = size;
    layers[size++].read(bits, inputs, outputs, first, finest);
  }

  // Gives each pod the `count` outputs of its role.
  void run(Race* race, int count, float outputs[4][LANES]) {
    alignas(32) float x[4][WIDEST];
    Input inputs[4];
    Layer* own[4];
    for (int k = 0; k < 4; k++) see(x[k], race, k), own[k] = layers + blockers * (race->pods[k].role != RUNNER);
    round_all<true>(4, x, SEEN, inputs);
    const int last = size - blockers - 1;
    for (int layer = 0; layer < last; layer++) {
      for (int k = 0; k < 4; k++) own[k][layer].apply(inputs[k], x[k], 0);
      round_all<false>(4, x, 16 * layers[layer].blocks, inputs);
    }
    for (int k = 0; k < 4; k++) own[k][last].apply(inputs[k], x[k]);
    for (int k = 0; k < 4; k++) memcpy(outputs[k], x[k] + race->pods[k].role * count, sizeof outputs[k]);
  }
};

struct Agent { Network policy, value; };
