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
  long inputs, blocks, strip;  // a block is 16 outputs, and a strip of blocks is small enough for the fastest cache
  __m256i* weights;
  float *scale, *bias;

  void read(Bits& bits, int inputs_, int outputs, float step) {
    inputs = inputs_, blocks = (outputs + 31) / 32 * 2, strip = blocks % 6 == 0 ? 6 : blocks % 4 == 0 ? 4 : 2;
    weights = (__m256i*)_mm_malloc(32 * inputs * blocks, 64), memset(weights, 0, 32 * inputs * blocks);
    scale = new float[16 * blocks](), bias = new float[16 * blocks]();
    float* real = new float[(inputs + 1) * outputs];
    for (int i = 0; i <= inputs; i++)
      for (int j = 0, low = bits.take(4); j < outputs; j++) real[i * outputs + j] = step * bits.rice(low);
    for (int j = 0; j < outputs; j++) {
      float squares = 1e-20;
      for (int i = 0; i < inputs; i++) squares += real[i * outputs + j] * real[i * outputs + j];
      scale[j] = sqrtf(squares) / ONE, bias[j] = real[inputs * outputs + j];
      for (int i = 0, wide = 16 * strip; i < inputs; i++) {
        short whole = rintf(real[i * outputs + j] / scale[j]);
        memcpy((short*)weights + (j / wide * inputs + i) * wide + j % wide, &whole, 2);
      }
    }
    delete[] real;
  }

  // An input in 16 bits. Most numbers after a ReLU are zero, and `busy` has a bit for each of the rest.
  struct Input { alignas(32) short whole[WIDEST]; unsigned long busy[WIDEST / 64 + 1]; float scale; };

  SMALL void round(const float* x, Input* input) {
    __m256i zero = {};
    for (long base = 0; base < inputs; base += 64) {
      unsigned long busy = 0;
      for (long i = base; i < py::min(base + 64, inputs); i += 16) {
        __m256 a = _mm256_loadu_ps(x + i) * input->scale, b = _mm256_loadu_ps(x + i + 8) * input->scale;
        __m256i both = _mm256_permute4x64_epi64(_mm256_packs_epi32(_mm256_cvtps_epi32(a), _mm256_cvtps_epi32(b)), 0xD8);
        _mm256_store_si256((__m256i*)(input->whole + i), both), both = _mm256_cmpeq_epi16(both, zero);
        long idle = _mm_movemask_epi8(_mm_packs_epi16(_mm256_castsi256_si128(both), _mm256_extracti128_si256(both, 1)));
        busy |= (idle ^ 0xFFFFul) << i % 64;
      }
      input->busy[base / 64] = busy;
    }
  }

  // Adds up one strip, of N blocks, in registers.
  template <int N> SMALL void add_up(long first, const Input* x, float* y, float floor) {
    __m256i sums[N] = {};
    for (long base = 0; base < inputs; base += 64) {
      const __m256i* rows = weights + first * inputs + base * N;
      const short* whole = x->whole + base;
      for (unsigned long left = x->busy[base / 64]; left; left &= left - 1) {
        long i = __builtin_ctzl(left);
        const __m256i input = _mm256_set1_epi16(whole[i]), *row = rows + i * N;
        for (int k = 0; k < N; k++) sums[k] = _mm256_add_epi16(sums[k], _mm256_mulhrs_epi16(input, row[k]));
      }
    }
    for (long k = 0, j = 16 * first; k < 2 * N; k++, j += 8) {
      __m128i half = k % 2 ? _mm256_extracti128_si256(sums[k / 2], 1) : _mm256_castsi256_si128(sums[k / 2]);
      __m256 sum = _mm256_cvtepi32_ps(_mm256_cvtepi16_epi32(half)) * (32768 / x->scale);
      sum = sum * _mm256_loadu_ps(scale + j) + _mm256_loadu_ps(bias + j);
      _mm256_storeu_ps(y + j, _mm256_max_ps(sum, _mm256_set1_ps(floor)));
    }
  }

  // Each `x` and `y` is padded with zeros, to a multiple of 16 and of 32. A `floor` of 0 makes it a ReLU.
  void apply(int count, float** x, float** y, float floor) {
    Input rounded[4];
    for (int k = 0; k < count; k++) {
      __m256 even = {}, odd = {};
      for (long i = 0; i < inputs; i += 16) {
        __m256 a = _mm256_loadu_ps(x[k] + i), b = _mm256_loadu_ps(x[k] + i + 8);
        even += a * a, odd += b * b;
      }
      rounded[k].scale = ONE / sqrtf(sum_of(even + odd) + 1e-20f);
    }
    for (int k = 0; k < count; k++) round(x[k], rounded + k);
    for (long first = 0; first < blocks; first += strip)
      for (int k = 0; k < count; k++)
        if (strip == 6) add_up<6>(first, rounded + k, y[k], floor);
        else if (strip == 4) add_up<4>(first, rounded + k, y[k], floor);
        else add_up<2>(first, rounded + k, y[k], floor);
  }
};

struct Agent {
  Layer trunk[8], policy, judge[3];
  int depth = 0;

  // Fills in what each pod sees, then what it makes of that, and its logits.
  void act(Race* race, float** seen, float logits[][ACTIONS]) {
    float spare[4][WIDEST], *features[4], *hidden[4], *outputs[4];
    int count = 0;
    for (int k = 0; k < 4; k++)
      if (race->pods[k].present)
        look(seen[k], race, k), features[count] = seen[k], hidden[count] = seen[k] + SEEN, outputs[count++] = spare[k];
    for (int layer = 0; layer < depth; layer++) trunk[layer].apply(count, layer ? hidden : features, hidden, 0);
    policy.apply(count, hidden, outputs, -INFINITY);
    for (int k = 0; k < 4; k++)
      for (int a = 0; a < ACTIONS; a++) logits[k][a] = race->pods[k].present ? spare[k][race->pods[k].role * ACTIONS + a] : 0;
  }

  // Each team's two scores, from what its blocker and its runner have seen.
  void score(float** teams, float** scores) {
    judge[0].apply(2, teams, scores, 0), judge[1].apply(2, scores, scores, 0), judge[2].apply(2, scores, scores, -INFINITY);
  }
};
