namespace std {
template <class _Tp> struct atomic {
    static_assert(sizeof(_Tp) == 1 || sizeof(_Tp) == 2 || sizeof(_Tp) == 4 ||
                      (sizeof(_Tp) == 8 && (sizeof(void *) == 8 || __alignof__(_Tp) == 8)),
                  "libraries differ on a std::atomic of this size");
    typedef _Tp value_type;
    atomic(_Tp);
    atomic(const atomic &) = delete;

private:
    alignas(sizeof(_Tp)) _Tp __value;
};
}
