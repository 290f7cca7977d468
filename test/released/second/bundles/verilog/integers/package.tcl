# Packages the design as accelerator.xo: a free-running RTL kernel for Vitis, which has streams and no control registers.
#
#   vivado -mode batch -source package.tcl
#
# `v++ --link` then joins each stream to another kernel's, by a `stream_connect` line.
set folder [file dirname [file normalize [info script]]]
set work [file join $folder packaging]

create_project -force accelerator [file join $work project]
add_files -norecurse [glob -directory $folder *.v kernels/*.v]
set_property top accelerator [current_fileset]
update_compile_order -fileset sources_1

# The packager finds the streams by their names.
ipx::package_project -root_dir [file join $work ip] -vendor tensorc -library kernel -taxonomy /KernelIP -import_files
set core [ipx::current_core]
ipx::infer_bus_interface ap_clk xilinx.com:signal:clock_rtl:1.0 $core
ipx::infer_bus_interface ap_rst_n xilinx.com:signal:reset_rtl:1.0 $core
foreach stream [ipx::get_bus_interfaces *_axis_* -of_objects $core] {
    ipx::associate_bus_interfaces -busif [get_property name $stream] -clock ap_clk $core
}
ipx::associate_bus_interfaces -clock ap_clk -reset ap_rst_n $core
set_property sdx_kernel true $core
set_property sdx_kernel_type rtl $core
set_property vitis_drc {ctrl_protocol ap_ctrl_none} $core
set_property ipi_drc {ignore_freq_hz true} $core
# Otherwise the kernel would suit only the family of the project's default part.
set_property supported_families {} $core
set_property auto_family_support_level level_2 $core
ipx::update_checksums $core
ipx::save_core $core
close_project

package_xo -force -xo_path [file join $folder accelerator.xo] -kernel_name accelerator -ctrl_protocol ap_ctrl_none \
    -ip_directory [file join $work ip]
