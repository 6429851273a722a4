/** The checks of {@code yall doctor}. None changes a store or a server. */
package yall.cli.doctor;
