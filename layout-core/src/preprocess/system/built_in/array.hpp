namespace std {
template <class _Tp, size_t _Nm> struct array {
    static_assert(_Nm > 0, "libraries differ on an empty std::array");
    typedef _Tp value_type;
    typedef size_t size_type;
    _Tp __elements[_Nm];
};
}
