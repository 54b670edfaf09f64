// THE NETWORKS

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

SMALL float sum_of(__m256 v) { return v[0] + v[1] + v[2] + v[3] + (v[4] + v[5] + v[6] + v[7]); }

// The input and each output's weights are scaled to length ONE, so no sum of 16-bit products can overflow.
struct Layer {
  static constexpr float ONE = 32000;
  int inputs, blocks;  // of 16 outputs
  __m256i* weights;
  float *scale, *bias;

  void read(Bits& bits, int inputs_, int outputs, float step) {
    inputs = inputs_, blocks = (outputs + 31) / 32 * 2;
    weights = new __m256i[inputs * blocks](), scale = new float[16 * blocks](), bias = new float[16 * blocks]();
    float* real = new float[(inputs + 1) * outputs];
    for (int i = 0; i <= inputs; i++)
      for (int j = 0, low = bits.take(4); j < outputs; j++) real[i * outputs + j] = step * bits.rice(low);
    for (int j = 0; j < outputs; j++) {
      float squares = 1e-20;
      for (int i = 0; i < inputs; i++) squares += real[i * outputs + j] * real[i * outputs + j];
      scale[j] = sqrtf(squares) / ONE, bias[j] = real[inputs * outputs + j];
      for (int i = 0; i < inputs; i++) {
        short whole = rintf(real[i * outputs + j] / scale[j]);
        memcpy((short*)(weights + i * blocks) + j, &whole, 2);
      }
    }
    delete[] real;
  }

  // Adds up N blocks in registers. Most inputs after a ReLU are zero, and `busy` has a bit for each of the rest.
  template <int N> SMALL void add_up(int first, const short* x, const unsigned long* busy, __m256i* out) {
    __m256i sums[N] = {};
    for (int base = 0; base < inputs; base += 64)
      for (unsigned long left = busy[base / 64]; left; left &= left - 1) {
        int i = base + __builtin_ctzl(left);
        __m256i input = _mm256_set1_epi16(x[i]), *row = weights + i * blocks + first;
#pragma GCC unroll 12
        for (int k = 0; k < N; k++) sums[k] = _mm256_add_epi16(sums[k], _mm256_mulhrs_epi16(input, row[k]));
      }
#pragma GCC unroll 12
    for (int k = 0; k < N; k++) out[first + k] = sums[k];
  }

  // Both `x` and `y` are padded with zeros, to a multiple of 32. A `floor` of 0 makes it a ReLU.
  void apply(const float* x, float* y, float floor) {
    __m256 squares = {};
    for (int i = 0; i < inputs; i += 8) squares += _mm256_loadu_ps(x + i) * _mm256_loadu_ps(x + i);
    float size = sqrtf(sum_of(squares) + 1e-20f) / ONE, up = 1 / size;
    alignas(32) short whole[WIDEST];
    unsigned long busy[WIDEST / 64 + 1] = {};
    for (int i = 0; i < inputs; i += 16) {
      __m256i a = _mm256_cvtps_epi32(_mm256_loadu_ps(x + i) * up), b = _mm256_cvtps_epi32(_mm256_loadu_ps(x + i + 8) * up);
      __m256i both = _mm256_permute4x64_epi64(_mm256_packs_epi32(a, b), 0xD8), zero = _mm256_cmpeq_epi16(both, __m256i{});
      _mm256_store_si256((__m256i*)(whole + i), both);
      long idle = _mm_movemask_epi8(_mm_packs_epi16(_mm256_castsi256_si128(zero), _mm256_extracti128_si256(zero, 1)));
      busy[i / 64] |= (idle ^ 0xFFFFul) << i % 64;
    }
    __m256i sums[WIDEST / 16];
    int k = 0;
    for (; k + 12 <= blocks; k += 12) add_up<12>(k, whole, busy, sums);
    for (; k + 8 <= blocks; k += 8) add_up<8>(k, whole, busy, sums);
    for (; k < blocks; k += 2) add_up<2>(k, whole, busy, sums);
    for (int j = 0; j < 16 * blocks; j += 8) {
      __m256 sum = _mm256_cvtepi32_ps(_mm256_cvtepi16_epi32(((__m128i*)sums)[j / 8])) * (32768 * size);
      sum = sum * _mm256_loadu_ps(scale + j) + _mm256_loadu_ps(bias + j);
      _mm256_storeu_ps(y + j, _mm256_max_ps(sum, _mm256_set1_ps(floor)));
    }
  }
};

struct Agent {
  Layer trunk[8], policy, judge[3];
  int depth = 0;

  // Fills in what each pod sees, then what it makes of that, and its logits. Layer by layer is kinder to the cache.
  void act(Race* race, float** seen, float logits[][ACTIONS]) {
    float spare[2][4][WIDEST];
    for (int k = 0; k < 4; k++) if (race->pods[k].present) look(seen[k], race, k);
    for (int layer = 0; layer < depth; layer++)
      for (int k = 0; k < 4; k++)
        trunk[layer].apply(layer ? spare[layer % 2][k] : seen[k], layer + 1 < depth ? spare[1 - layer % 2][k] : seen[k] + SEEN, 0);
    for (int k = 0; k < 4; k++) policy.apply(seen[k] + SEEN, spare[0][k], -INFINITY);
    for (int k = 0; k < 4; k++) memcpy(logits[k], spare[0][k] + race->pods[k].role * ACTIONS, sizeof logits[k]);
  }

  // A team's two scores, from what its blocker and its runner have seen.
  void score(const float* seen, float* scores) {
    float a[WIDEST], b[WIDEST];
    judge[0].apply(seen, a, 0), judge[1].apply(a, b, 0), judge[2].apply(b, scores, -INFINITY);
  }
};
